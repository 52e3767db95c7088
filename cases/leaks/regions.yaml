format: 1
title: A region that is registered and freed again and again leaves nothing behind
about: There are 1,200 rounds, since a provider may keep a bounded number of freed regions.
needs: [not endpoint-frees-first]
parties:
  owner: {regions: {spare: {size: page, access: [remote-write], later: yes}}}
steps:
  - repeat: 12
    steps:
      - {repeat: 100, steps: [{owner: {register: spare}}, {owner: {free: spare}}]}
      - owner: {weigh: now}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: mappings, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK, if: not dat}
catches: [free-keeps-descriptor, free-keeps-mapping]

format: 1
title: A peer that is inserted, used and removed again and again leaves nothing behind
needs: [ofi, connectionless]
parties:
  owner: {regions: {box: {size: 8}}}
  peer:  {regions: {box: {size: 8}}}
connect: [[owner, peer]]
steps:
  - repeat: 12
    steps:
      - peer:  {receive: inbox, to: box}
      - owner: {send: message, from: box, until: completed}
      - peer:  {await: inbox}
      - owner: {ofi.av_renew: ep, times: 100, status: success, rule: OFI-AV-18, stop: yes}
      - owner: {weigh: now}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: mappings, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK}
catches: [send-keeps-descriptor, reinsertion-refused]

format: 1
title: Listeners and their event queues that come and go leave nothing behind
needs: [ofi, connected, ip-addresses]
parties: {owner: {endpoints: {ep: {later: yes}}}}
steps:
  - repeat: 12
    steps:
      - owner: {ofi.listen: own}
      - owner: {ofi.unlisten: own, may-fail: yes, stop: yes}
      - owner: {ofi.eq_close: connections}
      - owner: {ofi.eq_open: connections}
      - owner: {weigh: now}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK}
catches: [free-keeps-descriptor]

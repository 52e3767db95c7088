format: 1
title: A connection that is made, used and ended again and again leaves nothing behind
about: >-
  Where a provider wants a prefix in registered memory, each endpoint brings a region with it. A
  provider may keep a bounded number of freed regions, so the client first frees 1,200.
needs: [ofi, connected, zone-regions]
parties:
  server:
    queues: [cq]
    endpoints: {ep: {later: yes, transmit: cq, receive: cq}}
    regions: {box: {size: 8}}
  client:
    queues: [cq]
    endpoints: {ep: {later: yes, transmit: cq, receive: cq}}
    regions: {box: {size: 8}, spare: {size: 8, later: yes}}
steps:
  - {repeat: 1200, steps: [{client: {register: spare}}, {client: {free: spare}}]}
  - repeat: 12
    steps:
      - client: {create: ep}
      - server: {create: ep}
      - client: {connect: ep, to: server, private-data: 16}
      - server: {accept: ep, private-data: 16}
      - client: {control: event, is: established, rule: connect-works}
      - server: {control: event, is: established, rule: connect-works}
      - server: {receive: inbox, to: box}
      - client: {send: message, from: box, until: completed}
      - server: {await: inbox}
      - client: {disconnect: ep}
      - server: {control: event, is: ended, rule: peer-disconnect-reported}
      - client: {free: ep}
      - server: {free: ep}
      - client: {weigh: now}
      - server: {weigh: now}
  - client: {expect: steady, in: descriptors, rule: PF-LEAK}
  - client: {expect: steady, in: mappings, rule: PF-LEAK}
  - client: {expect: steady, in: memory, rule: PF-LEAK}
  - server: {expect: steady, in: descriptors, rule: PF-LEAK}
  - server: {expect: steady, in: mappings, rule: PF-LEAK}
catches: [free-keeps-descriptor, free-keeps-mapping]

format: 1
title: Peers that come, send and go leave no descriptor behind at the endpoint that they sent to
needs: [ofi, connectionless, reliable, zone-regions]
parties:
  owner: {endpoints: {ep: {ofi.omit: peers}}, regions: {box: {size: 8}}}
  peer:  {endpoints: {scout: {}, ep: {later: yes}}, regions: {box: {size: 8}}}
connect: [[peer.scout, owner]]
steps:
  - repeat: 12
    steps:
      - peer:  {create: ep}
      - owner: {receive: inbox, to: box}
      - peer:  {send: message, endpoint: ep, from: box, ofi.peer: 1, until: completed}
      - owner: {await: inbox}
      - peer:  {free: ep}
      - owner: {drain: 2}
      - owner: {weigh: now}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
catches: [arrival-keeps-descriptor]

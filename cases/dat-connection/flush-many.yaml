format: 1
title: A disconnect flushes every receive of a deep queue that is full
about: A provider often flushes in batches.
needs: [dat]
vary:
  queue: {deep: {depth: min(300 max_receives)}}
parties:
  owner:
    queues: {deep: {depth: $depth}}
    endpoints: {ep: {receive: deep, dat.max_recv_dtos: $depth}}
    regions: {box: {size: 8}}
  other: {}
connect: [[owner, other]]
steps:
  - repeat: $depth
    steps: [{owner: {receive: in$i, to: box}}]
  - owner: {disconnect: ep}
  - repeat: $depth
    steps: [{owner: {expect: completion, of: in$i, status: error, rule: DISC-02, stop: yes}}]
catches: [flush-stops-after-64]

format: 1
title: Reads beyond a small read depth wait for their turn, and each fetches its own bytes
needs: [dat]
vary:
  reads: [1, 3]
parties:
  initiator:
    endpoints: {ep: {dat.max_rdma_read_in: $reads, dat.max_rdma_read_out: $reads}}
    regions: {dst: {size: 12*64k}}
  target:
    endpoints: {ep: {dat.max_rdma_read_in: $reads, dat.max_rdma_read_out: $reads}}
    regions: {src: {size: 12*64k, fill: pattern, access: [remote-read]}}
connect: [[initiator, target]]
steps:
  - repeat: 12
    steps:
      - initiator: {read: get$i, from: target.src($i*64k..$i*64k+64k), to: dst($i*64k..$i*64k+64k)}
  - repeat: 12
    steps:
      - initiator: {expect: completion, of: get$i, by: either, rule: reads-wait-their-turn}
  - initiator: {expect: memory, at: dst, equals: target.src, by: either, rule: read-depth-served}
catches: [fourth-read-is-short, read-shows-stale-error]

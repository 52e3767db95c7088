format: 1
title: An SRQ counts a buffer as available until a message takes it, and as outstanding until reaped
vary:
  mask: [all, each]
parties:
  receiver:
    pools: {shared: {depth: 10, dat.max_recv_iov: 2}}
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 24}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {dat.query: shared, mask: $mask, facts: {unfilled: none, pz_handle: zone},
               rule: GEN-06}
  - receiver: {dat.query: shared, mask: $mask, rule: SRQ-01,
               facts: {max_recv_dtos: {at-least: 10}, max_recv_iov: {at-least: 2}}}
  - repeat: 3
    steps:
      - receiver: {receive: buffer$i, pool: shared, to: box($i*8..$i*8+8)}
  - receiver: {dat.query: shared, mask: $mask, rule: SRQ-11,
               facts: {available_dto_count: [3, unknown], outstanding_dto_count: [3, unknown]}}
  - receiver: {hold: ep-rx}
  - sender:   {send: put, from: src, until: delivered}
  - receiver: {dat.query: shared, mask: $mask, rule: SRQ-11,
               facts: {available_dto_count: [2, unknown], outstanding_dto_count: [3, unknown]}}
  - receiver: {release: ep-rx}
  - receiver: {control: completion, queue: ep-rx, rule: SRQ-06}
  - receiver: {dat.query: shared, mask: $mask, rule: SRQ-11,
               facts: {available_dto_count: [2, unknown], outstanding_dto_count: [2, unknown]}}
catches: [pool-counts-confused, pool-query-forgets]

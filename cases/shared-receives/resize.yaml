format: 1
title: Resizing an SRQ loses none of its buffers, even to a size below their number
vary:
  size:
    larger:    {count: 32, least: 32, result: success}
    too-small: {count: 2, least: 4, result: [success, DAT_INVALID_STATE]}
parties:
  receiver:
    pools: {shared: {depth: 8}}
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 32}}
  sender: {regions: {src: {size: 8, fill: 0x5A}}}
connect: [[sender, receiver]]
steps:
  - repeat: 4
    steps:
      - receiver: {receive: buffer$i, pool: shared, to: box($i*8..$i*8+8)}
  - receiver: {dat.srq_resize: shared, count: $count, status: $result, rule: SRQ-12}
  - receiver: {dat.query: shared, facts: {max_recv_dtos: {at-least: $least}}, rule: SRQ-12}
  - repeat: 4
    steps:
      - sender:   {send: put, from: src}
      - receiver: {expect: completion, queue: ep-rx, len: 8, rule: SRQ-12}
  - receiver: {expect: memory, at: box, equals: 0x5A, rule: SRQ-12}
catches: [pool-shrinks-below-outstanding, bad-state-to-resize-misnamed, receive-spoils-segment-ends,
          later-receive-shows-stale-error]

format: 1
title: A pool takes as many receives as were asked for, and as many again once those are used
needs: [not endpoint-keys]
parties:
  receiver:
    pools: {shared: {depth: 8}}
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 64}}
  sender: {regions: {src: {size: 8, fill: 0x5A}}}
connect: [[sender, receiver]]
steps:
  - repeat: 8
    steps:
      - receiver: {receive: first$i, pool: shared, to: box($i*8..$i*8+8), rule: pool-holds-depth}
  - repeat: 8
    steps:
      - sender:   {send: put, from: src, until: completed}
      - receiver: {expect: completion, queue: ep-rx, len: 8, rule: pool-receive-works}
  - receiver: {expect: memory, at: box, equals: 0x5A, rule: pool-receive-works}
  - repeat: 8
    steps:
      - receiver: {receive: again$i, pool: shared, to: box($i*8..$i*8+8), rule: pool-holds-depth}
catches: [pool-leaks-slot, receive-spoils-segment-ends, later-receive-shows-stale-error,
          later-receive-refused-yet-posted]

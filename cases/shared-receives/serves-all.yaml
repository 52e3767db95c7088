format: 1
title: Receives in a pool serve whichever endpoint gets a message, each of them once
about: Which buffer comes next is not defined, so every message has the same bytes.
needs: [not endpoint-keys]
parties:
  receiver:
    pools: [shared]
    endpoints: {one: {pool: shared}, two: {pool: shared}}
    regions: {box: {size: 256}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: 64, fill: 0x5A}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - repeat: 4
    steps:
      - receiver: {receive: buffer$i, pool: shared, to: box($i*64..$i*64+64)}
  - sender:   {send: a, endpoint: two, from: src}
  - sender:   {send: b, endpoint: one, from: src}
  - sender:   {send: c, endpoint: two, from: src}
  - sender:   {send: d, endpoint: two, from: src}
  - repeat: 4
    steps:
      - receiver: {expect: completion, of: buffer$i, len: 64, rule: pool-serves-all}
  - receiver: {expect: memory, at: box, equals: 0x5A, rule: pool-serves-all}
catches: [pool-reuses-first-buffer, later-receive-shows-stale-error]

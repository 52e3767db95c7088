format: 1
title: A receive from a shared pool completes on the queue of the endpoint that took it
needs: [not endpoint-keys]
vary:
  order:
    one-two: {first: one, second: two}
    two-one: {first: two, second: one}
parties:
  receiver:
    pools: [shared]
    endpoints: {one: {pool: shared}, two: {pool: shared}}
    regions: {box: {size: 16}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: 16, fill: pattern}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {receive: early, pool: shared, to: box(..8)}
  - sender:   {send: head, endpoint: $first, from: src(..8), until: completed}
  - receiver: {expect: completion, of: early, queue: $first-rx, rule: pool-completion-queue}
  - receiver: {receive: late, pool: shared, to: box(8..)}
  - sender:   {send: tail, endpoint: $second, from: src(8..), until: completed}
  - receiver: {expect: completion, of: late, queue: $second-rx, rule: pool-completion-queue}
  - receiver: {expect: memory, at: box, equals: sender.src, rule: message-in-place}
catches: [receive-to-first-endpoint, receive-spoils-segment-ends]

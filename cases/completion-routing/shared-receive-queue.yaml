format: 1
title: Two endpoints can share a queue for their receives, and a third keeps its own
needs: [not endpoint-keys]
parties:
  receiver:
    queues: [shared]
    endpoints: {own: {}, one: {receive: shared}, two: {receive: shared}}
    regions: {box: {size: 24}}
  sender:
    endpoints: [own, one, two]
    regions: {src: {size: 24, fill: pattern}}
connect: [[sender.own, receiver.own], [sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {receive: at-own, endpoint: own, to: box(..8)}
  - receiver: {receive: at-one, endpoint: one, to: box(8..16)}
  - receiver: {receive: at-two, endpoint: two, to: box(16..)}
  - sender:   {send: to-two, endpoint: two, from: src(16..), until: completed}
  - sender:   {send: to-one, endpoint: one, from: src(8..16), until: completed}
  - sender:   {send: to-own, endpoint: own, from: src(..8), until: completed}
  - receiver: {expect: completion, of: at-own, queue: own-rx, rule: receive-queue}
  - receiver: {expect: completion, of: at-one, queue: shared, rule: receive-queue}
  - receiver: {expect: completion, of: at-two, queue: shared, rule: receive-queue}
  - receiver: {expect: completion, of: at-one, endpoint: one, rule: endpoint-named, if: not ofi}
  - receiver: {expect: completion, of: at-two, endpoint: two, rule: endpoint-named, if: not ofi}
  - receiver: {expect: memory, at: box, equals: sender.src, rule: receive-queue}
catches: [receive-to-first-endpoint, completion-names-first-endpoint, completion-names-no-endpoint,
          receive-spoils-segment-ends, later-receive-shows-stale-error]

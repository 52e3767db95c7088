format: 1
title: One connectionless endpoint sends to each of two in one zone, by its address alone
needs: [connectionless]
vary:
  form: [default, vector, message, inject]
parties:
  receiver:
    endpoints: [one, two]
    regions: {box-one: {size: 8, endpoint: one}, box-two: {size: 8, endpoint: two}}
  sender: {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver.one], [sender, receiver.two]]
steps:
  - receiver: {receive: at-one, endpoint: one, to: box-one}
  - receiver: {receive: at-two, endpoint: two, to: box-two}
  - sender:   {send: to-two, peer: receiver.two, from: src(8..), form: $form}
  - receiver: {expect: completion, context: at-two, rule: receive-queue, by: either}
  - sender:   {send: to-one, peer: receiver.one, from: src(..8), form: $form}
  - receiver: {expect: completion, of: at-one, queue: one-rx, rule: receive-queue}
  - receiver: {expect: completion, of: at-two, queue: two-rx, rule: receive-queue}
  - receiver: {expect: memory, at: box-one, equals: sender.src(..8), rule: message-in-place}
  - receiver: {expect: memory, at: box-two, equals: sender.src(8..), rule: message-in-place}
catches: [destination-ignored, later-receive-shows-stale-error]

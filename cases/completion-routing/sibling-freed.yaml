format: 1
title: A shared queue goes on serving one endpoint after the other is freed
needs: [zone-regions]
vary:
  freed:
    older: {gone: one, kept: two}
    newer: {gone: two, kept: one}
parties:
  receiver:
    queues: [shared]
    endpoints: {one: {receive: shared}, two: {receive: shared}}
    regions: {box: {size: 8}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {receive: before, endpoint: $gone, to: box}
  - sender:   {send: first, endpoint: $gone, from: src, until: completed}
  - receiver: {control: completion, of: before, queue: shared, rule: receive-queue}
  - receiver: {receive: after, endpoint: $kept, to: box}
  - sender:   {free: $gone}
  - receiver: {free: $gone}
  - sender:   {fill: src, with: pattern}
  - sender:   {send: second, endpoint: $kept, from: src, until: completed}
  - receiver: {expect: completion, of: after, queue: shared, rule: receive-queue}
  - receiver: {expect: memory, at: box, equals: sender.src, rule: message-in-place}
catches: [endpoint-free-silences-queue, receive-spoils-segment-ends]

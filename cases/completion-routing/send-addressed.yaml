format: 1
title: Of three endpoints with receives posted, only the addressed one takes a message
needs: [not endpoint-keys]
vary:
  via: [one, two, three]
  len: [8, 256KiB]
parties:
  receiver:
    endpoints: [one, two, three]
    regions: {box-one: {size: $len}, box-two: {size: $len}, box-three: {size: $len}}
  sender:
    endpoints: [one, two, three]
    regions: {src: {size: $len, fill: pattern}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two], [sender.three, receiver.three]]
steps:
  - receiver: {receive: at-one, endpoint: one, to: box-one}
  - receiver: {receive: at-two, endpoint: two, to: box-two}
  - receiver: {receive: at-three, endpoint: three, to: box-three}
  - sender:   {send: message, endpoint: $via, from: src, until: completed}
  - receiver: {expect: completion, of: at-$via, queue: $via-rx, rule: receive-queue}
  - receiver: {expect: memory, at: box-$via, equals: sender.src, rule: message-in-place}
  - sender:   {settle: $via}
  - receiver: {expect: nothing, rule: receive-queue}
catches: [receive-to-first-endpoint, receive-spoils-segment-ends, receive-completes-twice]

format: 1
title: With messages passing both ways, sends and receives each keep to their own queue
vary:
  len: [8, 256KiB]
parties:
  acceptor:  {regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}}
  connector: {regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}}
connect: [[connector, acceptor]]
steps:
  - acceptor:  {receive: question-in, to: dst}
  - connector: {receive: answer-in, to: dst}
  - connector: {send: question, from: src}
  - acceptor:  {send: answer, from: src}
  - acceptor:  {expect: completion, of: question-in, queue: rx, rule: receive-queue}
  - acceptor:  {expect: completion, of: answer, queue: tx, rule: outbound-queue}
  - connector: {expect: completion, of: answer-in, queue: rx, rule: receive-queue}
  - connector: {expect: completion, of: question, queue: tx, rule: outbound-queue}
  - acceptor:  {expect: memory, at: dst, equals: connector.src, rule: message-in-place}
  - connector: {expect: memory, at: dst, equals: acceptor.src, rule: message-in-place}
catches: [receive-to-transmit-queue, receive-spoils-segment-ends, send-shows-stale-error]

format: 1
title: At every completion level, a send delivers its immediate data
vary:
  level: [inject, transmit, delivery]
  len: [8, 256KiB]
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, data: 0x11223344, level: $level, until: completed}
  - receiver: {expect: completion, of: inbox, data: 0x11223344, rule: send-data-delivered,
               by: either, convention: data-byte-order}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-in-place}
catches: [large-transfer-loses-data, receive-spoils-segment-ends]

format: 1
title: A message that fills its receive to the last byte is no overrun
needs: [max_message >= $len]
vary:
  len: [1, max_inject+1, page, 256KiB]
parties:
  receiver: {regions: {dst: {size: $len, offset: 3}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, len: $len, rule: message-whole}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-whole, by: either}
catches: [large-send-loses-last-byte]

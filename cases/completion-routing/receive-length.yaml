format: 1
title: A receive's completion gives the length of the message, not that of the buffer
vary:
  len: [1, page+1, 64KiB, 1MiB-1]
parties:
  receiver: {regions: {dst: {size: $len+100}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, until: completed}
  - receiver: {expect: completion, of: inbox, len: $len, rule: receive-length}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: message-in-place}
catches: [receive-length-is-capacity, receive-spoils-segment-ends]

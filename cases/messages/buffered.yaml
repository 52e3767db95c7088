format: 1
title: Under FI_BUFFERED_RECV, a message is announced and then claimed
needs: [ofi, buffered-receives]
vary:
  len: [8, 256KiB]
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, len: $len, facts: {flags: {has: FI_CLAIM}},
               rule: OFI-MSG-28}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-MSG-28}
catches: [large-send-loses-last-byte]

format: 1
title: When a send's immediate data is seen, the whole message is in place, at any size
about: The memory is copied at the instant of the completion, before anything else is polled.
vary:
  len: [1, 300, page+1, 20KiB, 100KiB, 4MiB]
parties:
  receiver: {regions: {dst: {size: $len, offset: 3}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - receiver: {watch: dst}
  - sender:   {send: message, from: src, data: 0xF1E2D3C4B5A69788 & data_ones}
  - receiver: {expect: completion, of: inbox, data: 0xF1E2D3C4B5A69788 & data_ones,
               rule: send-data-delivered, by: either, convention: data-byte-order}
  - receiver: {expect: completion, of: inbox, len: $len, rule: receive-length}
  - receiver: {expect: memory, at: dst, as-of: inbox, equals: sender.src, rule: message-in-place}
  - sender:   {await: message}
catches: [large-transfer-loses-data, receive-spoils-segment-ends, receive-counts-header]

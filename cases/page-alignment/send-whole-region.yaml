format: 1
title: A message passes between unaligned buffers to the byte
vary:
  shape:
    last-byte-of-page: {offset: page-1, size: 1}
    two-bytes-across:  {offset: page-1, size: 2}
    partial-last-page: {offset: 0, size: 2*page+1}
    both-ends:         {offset: page-3, size: page+6}
    large:             {offset: 1001, size: 1MiB+7}
  source: [0, page-1]
parties:
  receiver: {regions: {dst: {size: $size, offset: $offset}}}
  sender:   {regions: {src: {size: $size, offset: $source, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, until: completed}
  - receiver: {expect: completion, of: inbox, len: $size, rule: receive-length}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: transfer-exact, by: either}
catches: [send-drops-partial-page]

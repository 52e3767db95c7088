format: 1
title: A write fills a region to the byte, wherever in a page it starts and ends
vary:
  shape:
    last-byte-of-page: {offset: page-1, size: 1}
    inside-a-page:     {offset: 1, size: page-2}
    two-bytes-across:  {offset: page-1, size: 2}
    unaligned-start:   {offset: 1, size: 2*page-1}
    partial-last-page: {offset: 0, size: 2*page+1}
    both-ends:         {offset: page-3, size: page+6}
    large:             {offset: 1001, size: 1MiB+7}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: $size, offset: $offset, access: [remote-write]}}}
  initiator: {regions: {src: {size: $size, offset: 3, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, until: delivered}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: transfer-exact, by: either}
catches: [write-drops-partial-page]

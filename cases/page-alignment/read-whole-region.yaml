format: 1
title: A read fetches a region to the byte, wherever in a page it starts and ends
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
  target:    {regions: {src: {size: $size, offset: $offset, fill: pattern, access: [remote-read]}}}
  initiator: {regions: {dst: {size: $size, offset: page-5}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.src, to: dst, until: completed}
  - initiator: {expect: memory, at: dst, equals: target.src, rule: transfer-exact, by: either}
catches: [read-drops-partial-page]

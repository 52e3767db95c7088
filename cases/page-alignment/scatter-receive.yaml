format: 1
title: A message fills a receive's unaligned segments in order, and stops where it ends
vary:
  len: [2, page+3, 100KiB+1]
parties:
  receiver: {regions: {dst: {size: 3*$len, offset: page-1}}}
  sender:   {regions: {src: {size: $len+1, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(2*$len..), dst(..$len), dst($len..2*$len)]}
  - sender:   {send: message, from: src, until: completed}
  - receiver: {expect: completion, of: inbox, len: $len+1, rule: receive-length}
  - receiver: {expect: memory, at: dst(2*$len..), equals: sender.src(..$len),
               rule: scatter-in-order}
  - receiver: {expect: memory, at: dst(..1), equals: sender.src($len..), rule: scatter-in-order}
  - receiver: {expect: memory, at: dst(1..2*$len), equals: 0xEE, rule: scatter-in-order}
catches: [segments-sorted-by-address, receive-counts-header]

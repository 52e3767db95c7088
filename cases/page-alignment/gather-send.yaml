format: 1
title: A send joins unaligned segments of different regions into one message
vary:
  len: [2, page+3, 100KiB+1]
parties:
  sender:
    regions:
      head: {size: 7, offset: page-3, fill: pattern}
      body: {size: 2*$len, offset: 1, fill: pattern}
  receiver: {regions: {dst: {size: 2*$len+7, offset: 5}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: [body($len..), head, body(..$len)], until: completed}
  - receiver: {expect: completion, of: inbox, len: 2*$len+7, rule: gather-in-order, by: sender}
  - receiver: {expect: memory, at: dst, rule: gather-in-order, by: sender,
               equals: [sender.body($len..), sender.head, sender.body(..$len)]}
catches: [segments-sorted-by-address, receive-counts-header]

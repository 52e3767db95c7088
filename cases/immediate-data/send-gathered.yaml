format: 1
title: A send of several segments delivers its immediate data to a receive of several
vary:
  len: [8, 100KiB]
parties:
  receiver: {regions: {dst: {size: 2*$len}}}
  sender:   {regions: {head: {size: $len, fill: pattern}, tail: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(..3), dst(3..)]}
  - sender:   {send: message, from: [head, tail], data: 0x11223344, until: completed}
  - receiver: {expect: completion, of: inbox, data: 0x11223344, rule: send-data-delivered,
               by: either, convention: data-byte-order}
  - receiver: {expect: memory, at: dst, equals: [sender.head, sender.tail], rule: message-in-place}
catches: [gather-loses-data, receive-spoils-segment-ends]

format: 1
title: A short send does not overtake a long one
needs: [send-after-send, reliable]
vary:
  len: [page+1, 1MiB]
parties:
  receiver: {regions: {first: {size: $len}, second: {size: $len}}}
  sender:   {regions: {long: {size: $len, fill: pattern}, short: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: first}
  - receiver: {receive: two, to: second}
  - sender:   {send: earlier, from: long}
  - sender:   {send: later, from: short}
  - receiver: {expect: completion, of: one, len: $len, rule: sends-in-order, by: either}
  - receiver: {expect: completion, of: two, len: 8, rule: sends-in-order, by: either}
  - receiver: {expect: memory, at: first, equals: sender.long, rule: sends-in-order, by: either}
catches: [sends-swapped]

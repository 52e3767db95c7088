format: 1
title: A send that is delivery-complete is in the receive that waited for it
needs: [delivery-complete]
vary:
  len: [8, 2MiB]
parties:
  sender:   {regions: {src: {size: $len, fill: pattern}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, level: delivery, until: completed}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: delivered-in-place, by: either}
catches: [delivery-reported-early]

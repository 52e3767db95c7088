format: 1
title: A send with immediate data completes only if it asks to, and each end keeps to its own queue
parties:
  sender:
    endpoints: {ep: {selective: yes}}
    regions: {src: {size: 8, fill: pattern}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst}
  - sender:   {send: quiet, from: src, data: 0x01010101, signal: no}
  - receiver: {expect: completion, of: first, data: 0x01010101, rule: send-data-delivered,
               by: either}
  - receiver: {expect: completion, of: first, queue: rx, rule: receive-queue}
  - receiver: {receive: second, to: dst}
  - sender:   {send: loud, from: src, data: 0x02020202}
  - sender:   {expect: completion, of: loud, queue: ep-tx, rule: outbound-queue}
  - sender:   {expect: nothing, rule: suppressed-silent}
catches: [unsignalled-loses-data, suppression-ignored, send-shows-stale-error,
          receive-to-transmit-queue]

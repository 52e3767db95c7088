format: 1
title: The source of a send may change as soon as the send has completed
needs: [reliable]
vary:
  level: [default, inject, transmit]
  len: [200, 2MiB]
parties:
  sender:   {regions: {src: {size: $len, fill: 0x11}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, level: $level}
  - sender:   {expect: completion, of: message, rule: OFI-CQ-44, if: [ofi, $level = inject]}
  - sender:   {await: message}
  - sender:   {fill: src, with: 0x22}
  - receiver: {control: completion, of: inbox, len: $len, rule: receive-works}
  - receiver: {expect: memory, at: dst, equals: 0x11, rule: source-reusable, by: sender}
catches: [completes-before-reading, send-shows-stale-error]

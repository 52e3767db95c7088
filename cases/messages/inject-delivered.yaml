format: 1
title: A transfer with FI_INJECT that asks for delivery gives its source back, and completes once
about: A provider may copy such a transfer as it does others, and has to wait for an answer too.
needs: [ofi, reliable, inject, delivery-complete]
vary:
  op: [send, write]
  len: [8, min(max_inject 64KiB)]
parties:
  initiator: {regions: {src: {size: $len, fill: 0x11}}}
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: dst, if: $op = send}
  - initiator: {send: it, from: src, inject: yes, level: delivery, if: $op = send}
  - initiator: {write: it, from: src, to: target.dst, inject: yes, level: delivery, if: $op = write}
  - initiator: {fill: src, with: 0x22}
  - initiator: {expect: completion, of: it, rule: OFI-MSG-15, stop: yes}
  - target:    {await: inbox, if: $op = send}
  - target:    {expect: memory, at: dst, equals: 0x11, rule: inject-copies, by: initiator}
catches: [inject-flag-suppresses, write-skips-last-byte]

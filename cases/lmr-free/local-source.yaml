format: 1
title: A send or write whose source region was freed fails, and none of it arrives
about: >-
  The source is too long to be copied inline, which needs no key. libfabric is left out, since a
  closed region's descriptor is freed memory there.
needs: [not initiator.ofi, initiator.local-keys]
vary:
  op: [write, send]
  len: [4KiB, 256KiB]
parties:
  initiator: {regions: {src: {size: $len, fill: pattern}}}
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - initiator: {free: src}
  - initiator: {fill: src, with: 0xD5}
  - target:    {receive: inbox, to: dst, may-fail: yes, if: $op = send}
  - initiator: {send: second, from: src, until: delivered, if: $op = send}
  - initiator: {write: second, from: src, to: target.dst, until: delivered, if: $op = write}
  - initiator: {expect: refusal, of: second, rule: dead-local-key-refused, by: initiator}
  - target:    {expect: memory, at: dst, lacks: 0xD5, rule: dead-local-key-harmless, by: initiator}
catches: [local-key-survives-free]

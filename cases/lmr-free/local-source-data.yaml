format: 1
title: A write with immediate data whose source region was freed fails, and none of it arrives
about: >-
  The source is too long to be copied inline. libfabric is left out, since a closed region's
  descriptor is freed memory there.
needs: [not initiator.ofi, initiator.local-keys]
parties:
  initiator: {regions: {src: {size: 4KiB, fill: pattern}}}
  target:    {regions: {dst: {size: 4KiB, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - initiator: {free: src}
  - initiator: {fill: src, with: 0xD5}
  - target:    {receive: slot, to: box, may-fail: yes, if: data-consumes-receive}
  - initiator: {write: second, from: src, to: target.dst, data: 7, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-local-key-refused, by: initiator}
  - target:    {expect: memory, at: dst, lacks: 0xD5, rule: dead-local-key-harmless, by: initiator}
catches: [local-key-survives-free]

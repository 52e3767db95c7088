format: 1
title: A read into a freed region fails and leaves the buffer alone
about: libfabric is left out, since a closed region's descriptor is freed memory there.
needs: [not initiator.ofi, initiator.local-keys]
vary:
  len: [4KiB, 256KiB]
parties:
  initiator: {regions: {dst: {size: $len}}}
  target:    {regions: {src: {size: $len, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - initiator: {fill: dst, with: 0xEE}
  - initiator: {free: dst}
  - initiator: {read: second, from: target.src, to: dst, until: completed}
  - initiator: {expect: refusal, of: second, rule: dead-local-key-refused, by: initiator}
  - initiator: {expect: memory, at: dst, equals: unchanged, rule: dead-local-key-harmless}
catches: [local-key-survives-free]

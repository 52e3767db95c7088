format: 1
title: At every completion level, a write's immediate data arrives after its bytes
vary:
  level: [inject, transmit, delivery]
  len: [8, 256KiB]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - target:    {watch: dst}
  - initiator: {write: put, from: src, to: target.dst, data: 0x11223344, level: $level}
  - target:    {expect: completion, as: arrival, data: 0x11223344, rule: write-data-delivered,
                by: either, convention: data-byte-order}
  - target:    {expect: memory, at: dst, as-of: arrival, equals: initiator.src,
                rule: write-data-in-place}
  - initiator: {await: put}
catches: [large-transfer-loses-data, write-skips-last-byte]

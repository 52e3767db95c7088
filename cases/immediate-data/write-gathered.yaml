format: 1
title: A write of several segments delivers its immediate data once, after the last of them
vary:
  len: [8, 100KiB]
parties:
  target:    {regions: {dst: {size: 2*$len, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {head: {size: $len, fill: pattern}, tail: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - target:    {watch: dst}
  - initiator: {write: put, from: [head, tail], to: target.dst, data: 0x11223344, until: completed}
  - target:    {expect: completion, as: arrival, data: 0x11223344, rule: write-data-delivered,
                by: either, convention: data-byte-order}
  - target:    {expect: memory, at: dst, as-of: arrival, equals: [initiator.head, initiator.tail],
                rule: write-data-in-place}
  - initiator: {settle: ep}
  - target:    {expect: nothing, rule: write-data-delivered}
catches: [gather-loses-data, write-skips-last-byte, write-data-completes-twice]

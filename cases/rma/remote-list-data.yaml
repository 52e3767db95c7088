format: 1
title: A write to several remote ranges delivers its immediate data once, after the last of them
needs: [ofi, remote-vectors]
parties:
  initiator: {regions: {src: {size: 24, fill: pattern}}}
  target:
    regions:
      head: {size: 10, access: [remote-write]}
      tail: {size: 14, access: [remote-write]}
      box:  {size: 8}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - target:    {watch: tail}
  - initiator: {write: put, from: src, to: target.head, ofi.then: target.tail, data: 0x01010101,
                until: delivered}
  - target:    {expect: completion, as: arrival, data: 0x01010101, rule: write-data-delivered,
                by: either}
  - target:    {expect: memory, at: tail, as-of: arrival, equals: initiator.src(10..),
                rule: write-data-in-place}
  - target:    {expect: nothing, rule: write-data-delivered}
catches: [remote-list-loses-data, write-moves-nothing, write-data-completes-twice]

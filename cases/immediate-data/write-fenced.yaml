format: 1
title: A write that waits behind a fence keeps its immediate data
about: A fenced operation is often queued and issued later, from a copy.
parties:
  initiator: {regions: {src: {size: 8, fill: pattern}, copy: {size: 256KiB}}}
  target:
    regions:
      far: {size: 256KiB, access: [remote-read]}
      dst: {size: 8, access: [remote-write]}
      box: {size: 8}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {read: get, from: target.far, to: copy}
  - initiator: {write: put, from: src, to: target.dst, data: 0x01010101, fence: yes}
  - target:    {expect: completion, data: 0x01010101, rule: write-data-delivered, by: either}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
  - initiator: {await: get}
  - initiator: {await: put}
catches: [fence-loses-data]

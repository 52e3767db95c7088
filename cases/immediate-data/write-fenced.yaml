format: 1
title: A write with immediate data waits behind its fence, and keeps its value
about: A fenced operation is often queued and issued later, from a copy.
parties:
  initiator: {regions: {src: {size: 8, fill: 0x22}, copy: {size: 2MiB}}}
  target:
    regions:
      far: {size: 2MiB, fill: 0x11, access: [remote-read, remote-write]}
      box: {size: 8}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {read: get, from: target.far, to: copy}
  - initiator: {write: put, from: src, to: target.far(2MiB-8..), data: 0x01010101, fence: yes}
  - target:    {expect: completion, data: 0x01010101, rule: write-data-delivered, by: either}
  - target:    {expect: memory, at: far(2MiB-8..), equals: 0x22, rule: write-data-in-place}
  - initiator: {await: get}
  - initiator: {expect: memory, at: copy, equals: 0x11, rule: fence-waits-for-read}
  - initiator: {await: put}
catches: [fence-loses-data, read-spoils-segment-ends, write-skips-last-byte]

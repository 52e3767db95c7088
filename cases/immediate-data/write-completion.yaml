format: 1
title: The target's completion says that it stands for a write, and how long that was
about: libfabric defines that length from 1.18 on; before, it is recorded.
vary:
  len: [1, page+1, 1MiB]
parties:
  target:    {regions: {dst: {size: $len+8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst(8..), data: 0x01010101, until: completed}
  - target:    {expect: completion, as: arrival, data: 0x01010101, rule: write-data-delivered}
  - target:    {expect: completion, of: arrival, op: remote-write, rule: write-data-kind}
  - target:    {expect: completion, of: arrival, len: $len, rule: write-data-length}
  - initiator: {expect: completion, of: put, op: write, rule: completion-kind}
catches: [write-data-looks-like-message, write-data-length-zero, write-shows-stale-error,
          write-data-shows-stale-error]

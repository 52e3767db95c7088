format: 1
title: Where a write with immediate data uses up a receive, it takes just one, the oldest
needs: [target.data-consumes-receive]
vary:
  len: [4, 100KiB]
parties:
  target:
    regions: {dst: {size: $len, access: [remote-write]}, old: {size: 8}, new: {size: 8}}
  initiator: {regions: {src: {size: $len, fill: pattern}, note: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: older, to: old}
  - target:    {receive: newer, to: new}
  - initiator: {write: put, from: src, to: target.dst, data: 0x01010101, until: completed}
  - target:    {expect: completion, context: older, data: 0x01010101,
                rule: write-data-takes-receive}
  - target:    {expect: memory, at: old, equals: unchanged, rule: write-data-spares-buffer}
  - initiator: {send: message, from: note, until: completed}
  - target:    {expect: completion, context: newer, len: 8, rule: write-data-takes-receive}
  - target:    {expect: memory, at: new, equals: initiator.note, rule: message-in-place}
catches: [write-data-loses-context, receive-spoils-segment-ends, write-data-lands-in-receive,
          receive-counts-header]

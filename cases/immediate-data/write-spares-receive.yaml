format: 1
title: Elsewhere a write with immediate data leaves a posted receive for the next message
needs: [not target.data-consumes-receive]
vary:
  len: [4, 100KiB]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}, note: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - initiator: {write: put, from: src, to: target.dst, data: 0x01010101, until: completed}
  - target:    {expect: completion, context: none, data: 0x01010101,
                rule: write-data-spares-receive}
  - target:    {expect: memory, at: box, equals: unchanged, rule: write-data-spares-receive}
  - initiator: {send: message, from: note, until: completed}
  - target:    {expect: completion, of: inbox, len: 8, rule: write-data-spares-receive}
  - target:    {expect: memory, at: box, equals: initiator.note, rule: message-in-place}
catches: [write-data-stale-context, receive-spoils-segment-ends, write-data-lands-in-receive]

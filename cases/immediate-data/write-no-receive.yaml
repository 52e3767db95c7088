format: 1
title: A write whose immediate data finds no receive completes once one is posted
needs: [target.data-consumes-receive, retries-sends]
parties:
  target:    {regions: {dst: {size: page, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, data: 0x01010101}
  - target:    {expect: nothing, rule: write-data-takes-receive}
  - target:    {receive: slot, to: box}
  - target:    {expect: completion, of: slot, data: 0x01010101, rule: data-waits-for-receive}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
  - initiator: {expect: completion, of: put, rule: data-waits-for-receive, by: either}
catches: [write-data-loses-context, write-skips-last-byte, write-shows-stale-error]

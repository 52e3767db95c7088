format: 1
title: When a message is seen, the write before it is in place
needs: [send-after-write]
vary:
  len: [64, 2MiB]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - target:    {watch: dst}
  - initiator: {write: put, from: src, to: target.dst}
  - initiator: {send: notice, from: src(..8)}
  - target:    {control: completion, of: inbox, as: arrival, rule: receive-works}
  - target:    {expect: memory, at: dst, as-of: arrival, equals: initiator.src,
                rule: send-follows-write, by: either}
catches: [write-falls-behind]

format: 1
title: A read raises nothing at its target, and leaves a posted receive for a message
vary:
  len: [4, page+1, 1MiB]
parties:
  target:    {regions: {src: {size: $len, fill: pattern, access: [remote-read]}, box: {size: 8}}}
  initiator: {regions: {dst: {size: $len}, note: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - initiator: {read: get, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - target:    {expect: nothing, rule: plain-rdma-silent}
  - initiator: {send: message, from: note, until: completed}
  - target:    {expect: completion, of: inbox, len: 8, rule: plain-rdma-silent}
  - target:    {expect: memory, at: box, equals: initiator.note, rule: plain-rdma-silent}
catches: [read-completes-at-target]

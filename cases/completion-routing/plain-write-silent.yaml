format: 1
title: A plain write raises nothing at its target, and leaves a posted receive for a message
vary:
  len: [4, page+1, 1MiB]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}, note: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - repeat: 2  # so that writes which do use receives leave the connection up
    steps:
      - target:  {receive: spare, to: box, may-fail: yes, if: data-consumes-receive}
  - initiator: {write: at-default, from: src, to: target.dst, until: completed}
  - initiator: {write: delivered, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {expect: nothing, rule: plain-rdma-silent}
  - initiator: {send: message, from: note, until: completed}
  - target:    {expect: completion, of: inbox, len: 8, rule: plain-rdma-silent}
  - target:    {expect: memory, at: box, equals: initiator.note, rule: plain-rdma-silent}
catches: [plain-write-completes-at-target, receive-spoils-segment-ends]

format: 1
title: A plain message shows no immediate data, even straight after a write that had some
about: Its four bytes must not be taken for an immediate value either.
parties:
  target:    {regions: {dst: {size: 4, access: [remote-write]}, box: {size: 4}}}
  initiator: {regions: {src: {size: 4, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - target:    {receive: slot, to: box, if: data-consumes-receive}
      - initiator: {write: put, from: src, to: target.dst, data: 0x01010101, until: completed}
      - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
      - target:    {receive: inbox, to: box}
      - initiator: {send: plain, from: src, until: completed}
      - target:    {expect: completion, of: inbox, data: none, rule: data-only-when-sent}
      - target:    {expect: completion, of: inbox, op: receive, rule: completion-kind}
catches: [data-sticks, later-receive-shows-stale-error]

format: 1
title: A write's completion at the target does not inherit the context of an earlier operation
about: An implementation that recycles its entries must clear them.
needs: [not target.data-consumes-receive]
parties:
  target:    {regions: {buffer: {size: 8, access: [remote-write]}}}
  initiator: {regions: {buffer: {size: 8, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - target:    {receive: inbox, to: buffer}
      - initiator: {send: message, from: buffer, until: completed}
      - target:    {control: completion, of: inbox, rule: receive-works}
      - target:    {read: get, from: initiator.buffer, to: buffer, until: completed}
      - initiator: {write: put, from: buffer, to: target.buffer, data: 0x01010101, until: completed}
      - target:    {expect: completion, context: none, data: 0x01010101,
                    rule: write-data-spares-receive}
catches: [write-data-stale-context]

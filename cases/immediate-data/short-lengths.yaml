format: 1
title: With immediate data, a transfer is exact at every short length
about: Where a short payload is copied inline, the value competes with it for the room.
vary:
  op: [write, send]
parties:
  initiator: {regions: {src: {size: 130}}}
  target:    {regions: {dst: {size: 130, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - repeat: 130
    steps:
      - initiator: {fill: src, with: pattern}
      - target:    {receive: inbox, to: dst, if: $op = send}
      - initiator: {send: out, from: src(..1+$i), data: 0x01010101, if: $op = send}
      - target:    {receive: slot, to: box, if: [$op = write, data-consumes-receive]}
      - initiator: {write: out, from: src(..1+$i), to: target.dst(..1+$i), data: 0x01010101,
                    if: $op = write}
      - target:    {expect: completion, data: 0x01010101, rule: $op-data-delivered, by: either}
      - target:    {expect: memory, at: dst(..1+$i), equals: initiator.src(..1+$i), by: either,
                    rule: transfer-exact}
      - initiator: {await: out}
catches: [data-crowds-out-payload, later-receive-shows-stale-error]

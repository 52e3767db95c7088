format: 1
title: A write with immediate data completes as an extended event on both sides
needs: [dat]
parties:
  target: {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: note, to: box}
  - initiator: {write: put, from: src, to: target.dst, data: 7}
  - initiator: {expect: completion, of: put, facts: {event: DAT_IB_DTO_EVENT}, rule: IMM-04}
  - target:    {expect: completion, of: note, facts: {event: DAT_IB_DTO_EVENT}, rule: IMM-04}
  - target:    {expect: completion, of: note, facts: {operation: DAT_IB_DTO_RECV_IMMED},
                rule: IMM-06}
catches: [immediate-write-completes-plainly, extended-operations-unnamed, immediate-arrives-plainly]

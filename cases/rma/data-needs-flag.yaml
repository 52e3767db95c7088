format: 1
title: The data member of a write raises nothing at the target without its flag
needs: [ofi, write-data]
parties:
  initiator: {regions: {src: {size: 8, fill: pattern}}}
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - initiator: {write: put, from: src, to: target.dst, ofi.unflagged-data: 0x1234, until: delivered}
  - initiator: {send: marker, from: src}
  - target:    {expect: completion, context: inbox, op: receive, rule: OFI-RMA-13, by: either}
  - target:    {expect: nothing, rule: OFI-RMA-13, by: either}
catches: [data-sent-without-flag]

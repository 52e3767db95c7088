format: 1
title: A queue of the tagged format holds a write's CQ data too
needs: [ofi, tagged]
parties:
  target:
    queues: {tx: {}, rx: {ofi.format: tagged}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}
  initiator: {regions: {src: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst, data: 0x5A5A5A5A}
  - target:    {expect: completion, op: remote-write, data: 0x5A5A5A5A, rule: OFI-CQ-11}
catches: [write-data-looks-like-message]

format: 1
title: A peer's write with CQ data is no message, so a counter of receives stays as it was
needs: [ofi, counters, not target.data-consumes-receive]
parties:
  target:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: 8, access: [remote-write]}}
  initiator: {regions: {src: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, data: 1}
  - target:    {control: completion, data: 1, rule: write-data-delivered}
  - target:    {receive: inbox, to: dst}
  - initiator: {send: message, from: src}
  - target:    {await: inbox}
  - target:    {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-EP-20}
catches: [counter-counts-twice]

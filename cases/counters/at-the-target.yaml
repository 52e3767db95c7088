format: 1
title: A peer's reads and writes are counted at their target, once they are in place
needs: [ofi, remote-counters]
vary:
  len: [8, 300KiB]
parties:
  target:
    endpoints: {ep: {ofi.counters: [remote-write, remote-read, receive]}}
    regions: {data: {size: $len, access: [remote-read, remote-write]}}
  initiator: {regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.data}
  - target:    {ofi.cntr_read: ep, of: remote-write, until: 1, facts: {value: 1}, rule: OFI-EP-23}
  - target:    {expect: memory, at: data, equals: initiator.src, rule: OFI-CNTR-03}
  - initiator: {read: one, from: target.data, to: dst, until: completed}
  - initiator: {read: two, from: target.data, to: dst, until: completed}
  - target:    {ofi.cntr_read: ep, of: remote-read, until: 2, facts: {value: 2}, rule: OFI-EP-24}
  - target:    {ofi.cntr_read: ep, of: remote-write, facts: {value: 1}, rule: OFI-EP-23}
  - target:    {ofi.cntr_read: ep, of: receive, facts: {value: 0}, rule: OFI-EP-20}
catches: [counters-share-one-value, counter-one-ahead]

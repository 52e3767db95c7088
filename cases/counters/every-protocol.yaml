format: 1
title: An access counts once at each end, whichever protocol carries it
about: Providers choose by the length, and by whether the target has to answer.
needs: [ofi, remote-counters]
vary:
  len: [8, 3000, 40KiB]
parties:
  target:
    endpoints: {ep: {ofi.counters: [remote-write, remote-read]}}
    regions: {data: {size: $len, access: [remote-read, remote-write]}, box: {size: 8}}
  initiator:
    endpoints: {ep: {ofi.counters: [write, read]}}
    regions: {data: {size: $len}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: plain, from: data, to: target.data, until: completed}
  - initiator: {write: delivered, from: data, to: target.data, level: delivery, until: completed}
  - initiator: {write: with-data, from: data, to: target.data, data: 7, until: completed}
  - initiator: {write: injected, from: data(..8), to: target.data, form: inject}
  - initiator: {read: get, from: target.data, to: data, until: completed}
  - initiator: {ofi.cntr_read: ep, of: write, until: 4, facts: {value: 4}, rule: OFI-EP-21}
  - initiator: {ofi.cntr_read: ep, of: read, until: 1, facts: {value: 1}, rule: OFI-EP-22}
  - target:    {ofi.cntr_read: ep, of: remote-write, until: 4, facts: {value: 4}, rule: OFI-EP-23}
  - target:    {ofi.cntr_read: ep, of: remote-read, until: 1, facts: {value: 1}, rule: OFI-EP-24}
catches: [counter-counts-twice]

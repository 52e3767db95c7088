format: 1
title: Reads and writes each go to their own counter, and not to that of sends
needs: [ofi, counters]
vary:
  len: [8, 300KiB]
parties:
  initiator:
    endpoints: {ep: {ofi.counters: [send, write, read]}}
    regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}
  target: {regions: {data: {size: $len, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: one, from: src, to: target.data, until: delivered}
  - initiator: {write: two, from: src, to: target.data, until: delivered}
  - initiator: {ofi.cntr_read: ep, of: write, until: 2, facts: {value: 2, errors: 0},
                rule: OFI-EP-21}
  - initiator: {read: get, from: target.data, to: dst}
  - initiator: {ofi.cntr_read: ep, of: read, until: 1, facts: {value: 1, errors: 0},
                rule: OFI-EP-22}
  - initiator: {expect: memory, at: dst, equals: src, rule: OFI-CNTR-03}
  - initiator: {ofi.cntr_read: ep, of: write, facts: {value: 2}, rule: OFI-EP-21}
  - initiator: {ofi.cntr_read: ep, of: send, facts: {value: 0}, rule: OFI-EP-19}
catches: [counter-swaps-read-and-write, counter-one-ahead]

format: 1
title: A region's counter counts the writes to that region alone
needs: [ofi, region-counters]
parties:
  target:
    regions:
      counted: {size: 8, access: [remote-read, remote-write], ofi.counter: yes}
      other: {size: 8, access: [remote-write]}
  initiator: {regions: {src: {size: 8, fill: pattern}, dst: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: elsewhere, from: src, to: target.other, until: delivered}
  - initiator: {read: get, from: target.counted, to: dst, until: completed}
  - initiator: {write: here, from: src, to: target.counted, until: delivered}
  - target:    {ofi.cntr_read: counted, until: 1, facts: {value: 1, errors: 0}, rule: OFI-MR-22}
catches: [counter-counts-twice]

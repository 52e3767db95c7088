format: 1
title: A base atomic counts as a write, and one that fetches as a read
needs: [ofi, counters, typed-atomics]
parties:
  initiator:
    endpoints: {ep: {ofi.counters: [write, read]}}
    regions: {operand: {size: 8, fill: 0}, result: {size: 8}}
  target: {regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {ofi.atomic: FI_SUM, as: base, from: operand, at: target.word}
  - initiator: {await: base}
  - initiator: {fetch-add: fetch, at: target.word, add: 1, to: result, until: completed}
  - initiator: {compare-swap: compare, at: target.word, compare: 1, swap: 2, to: result,
                until: completed}
  - initiator: {ofi.cntr_read: ep, of: write, until: 1, facts: {value: 1}, rule: OFI-EP-21}
  - initiator: {ofi.cntr_read: ep, of: read, until: 2, facts: {value: 2}, rule: OFI-EP-22}
catches: [counter-swaps-read-and-write]

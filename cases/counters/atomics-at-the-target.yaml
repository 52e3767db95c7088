format: 1
title: At its target a base atomic counts as a write, and one that fetches as a read
needs: [ofi, remote-counters, typed-atomics, atomics]
vary:
  len: [8, 256]
parties:
  target:
    endpoints: {ep: {ofi.counters: [remote-write, remote-read]}}
    regions: {words: {size: $len, fill: 0, access: [remote-atomic]}}
  initiator: {regions: {zero: {size: $len, fill: 0}, old: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {ofi.atomic: FI_SUM, as: base, from: zero, at: target.words, most: yes}
  - initiator: {await: base}
  - initiator: {fetch-add: fetch, at: target.words(..8), add: 0, to: old(..8), until: completed}
  - initiator: {ofi.atomic: FI_CSWAP, as: swap, family: compare, from: zero, compare: zero, to: old,
                at: target.words, most: yes}
  - initiator: {await: swap}
  - target:    {ofi.cntr_read: ep, of: remote-read, until: 2, facts: {value: 2}, rule: OFI-EP-24}
  - target:    {ofi.cntr_read: ep, of: remote-write, until: 1, facts: {value: 1}, rule: OFI-EP-23}
catches: [counter-counts-twice]

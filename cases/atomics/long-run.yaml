format: 1
title: Atomics of every family give back their places, so 100 pass through contexts of 8
about: Providers carry short and long operands in different ways, and those that get an answer too.
needs: [ofi, atomics, typed-atomics, inject, counters, delivery-complete, ordered-atomics]
vary:
  len: [8, 256]
parties:
  initiator:
    endpoints: {ep: {ofi.size: 8, depth: 8, ofi.counters: [write, read]}}
    regions: {one: {size: $len}, zero: {size: $len, fill: 0}, old: {size: $len}}
  target:
    endpoints: {ep: {ofi.size: 8, depth: 8}}
    regions: {words: {size: $len, fill: 0, access: [remote-atomic]}}
connect: [[initiator, target]]
steps:
  - initiator: {fill: one, word: 1}
  - repeat: 20
    steps:
      - initiator: {ofi.atomic: FI_SUM, as: plain, from: one, at: target.words, most: yes}
      - initiator: {ofi.atomic: FI_SUM, as: injected, form: inject, from: one(..8),
                    at: target.words($len-8..)}
      - initiator: {ofi.atomic: FI_SUM, as: listed, form: message, from: one, at: target.words,
                    most: yes, flags: FI_DELIVERY_COMPLETE}
      - initiator: {ofi.atomic: FI_SUM, as: fetched, family: fetch, from: one, to: old,
                    at: target.words, most: yes}
      - initiator: {await: fetched}
      - initiator: {ofi.atomic: FI_CSWAP, as: compared, family: compare, from: zero, compare: zero,
                    to: old, at: target.words, most: yes}
      - initiator: {await: compared}
  - initiator: {ofi.cntr_read: ep, of: write, until: 60, facts: {value: 60}, rule: OFI-EP-21}
  - initiator: {ofi.cntr_read: ep, of: read, until: 40, facts: {value: 40}, rule: OFI-EP-22}
  - initiator: {fetch-add: last, at: target.words($len-8..), add: 0, to: old(..8), until: completed}
  - initiator: {expect: memory, at: old(..8), word: 80, rule: OFI-ATOMIC-18, by: either}
catches: [counter-counts-twice, atomic-result-spoilt]

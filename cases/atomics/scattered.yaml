format: 1
title: The buffers in the lists of an atomic need not lie next to each other
about: Each local range holds the first element, a gap of 8 bytes, and the second.
needs: [ofi, atomics, typed-atomics, max_segments >= 2]
vary:
  family:
    fetch:   {op: FI_SUM, kind: fetch, after: 0x1313131313131313}
    compare: {op: FI_CSWAP, kind: compare, after: 0x0202020202020202}
  form: [vector, message]
parties:
  initiator:
    regions: {operand: {size: 24, fill: 2}, compare: {size: 24, fill: 0x11}, result: {size: 24}}
  target: {regions: {words: {size: 16, fill: 0x11, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fill: operand(8..16), with: 0x77}
  - initiator: {fill: compare(8..16), with: 0x77}
  - initiator: {ofi.atomic: $op, as: it, family: $kind, form: $form, gap: 8, from: operand,
                compare: compare, to: result, at: target.words, most: yes,
                facts: {elements: 2}, may-fail: yes, stop: yes}
  - initiator: {expect: completion, of: it, rule: OFI-ATOMIC-20, stop: yes}
  - initiator: {expect: memory, at: result(..8), equals: 0x11, rule: OFI-ATOMIC-12}
  - initiator: {expect: memory, at: result(16..), equals: 0x11, rule: OFI-ATOMIC-14}
  - initiator: {expect: memory, at: result(8..16), equals: unchanged, rule: OFI-ATOMIC-14}
  - target:    {expect: memory, at: words(8..), word: $after, rule: OFI-ATOMIC-14, by: either}
catches: [atomic-results-run-on, atomic-result-spoilt, atomic-shows-stale-error]

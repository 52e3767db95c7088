format: 1
title: An atomic on several remote ranges takes its elements to each in turn
about: The two ranges differ in their bytes and their operands, and only the second compares equal.
needs: [ofi, atomics, typed-atomics, max_remote_segments >= 2]
vary:
  family:
    base:    {op: FI_SUM, kind: base, first: 0x13, second: 0x25}
    fetch:   {op: FI_SUM, kind: fetch, first: 0x13, second: 0x25}
    compare: {op: FI_CSWAP, kind: compare, first: 0x11, second: 3}
parties:
  initiator: {regions: {operand: {size: 40, fill: 2}, compare: {size: 40}, result: {size: 40}}}
  target:
    regions:
      head: {size: 16, fill: 0x11, access: [remote-atomic]}
      tail: {size: 24, fill: 0x22, access: [remote-atomic]}
      box:  {size: 8}
connect: [[initiator, target]]
steps:
  - initiator: {fill: operand(16..), with: 3}
  - initiator: {fill: compare(16..), with: 0x22}
  - initiator: {ofi.atomic: $op, as: it, family: $kind, from: operand, compare: compare, to: result,
                at: target.head, then: target.tail, may-fail: yes, stop: yes}
  - initiator: {expect: completion, of: it, rule: OFI-ATOMIC-20, stop: yes}
  - initiator: {expect: memory, at: result, equals: [target.head, target.tail],
                rule: OFI-ATOMIC-12, if: $kind != base}
  - target:    {receive: inbox, to: box}
  - initiator: {send: notice, from: operand(..8)}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - target:    {expect: memory, at: head, equals: $first, rule: OFI-ATOMIC-14, by: either}
  - target:    {expect: memory, at: tail, equals: $second, rule: OFI-ATOMIC-14, by: either}
catches: [atomic-result-spoilt, atomic-shows-stale-error, atomic-first-element-only]

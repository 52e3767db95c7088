format: 1
title: An atomic on as many elements as the valid call allows reaches the last of them
about: Beyond 64 KiB the count is not tried.
needs: [ofi, atomics, typed-atomics]
vary:
  family:
    base:    {op: FI_SUM, kind: base, after: 0x13}
    fetch:   {op: FI_SUM, kind: fetch, after: 0x13}
    compare: {op: FI_CSWAP, kind: compare, after: 2}
parties:
  initiator:
    regions:
      operand: {size: 64KiB, fill: 2}
      compare: {size: 64KiB, fill: 0x11}
      result:  {size: 64KiB}
  target: {regions: {words: {size: 64KiB, fill: 0x11, access: [remote-atomic]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {ofi.atomic: $op, as: it, family: $kind, from: operand, compare: compare, to: result,
                at: target.words, most: yes}
  - initiator: {expect: completion, of: it, rule: OFI-ATOMIC-15, stop: yes}
  - initiator: {expect: memory, at: result(64KiB-8..), equals: 0x11, rule: OFI-ATOMIC-12,
                if: $kind != base}
  - target:    {receive: inbox, to: box}
  - initiator: {send: notice, from: operand(..8)}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - target:    {expect: memory, at: words(64KiB-8..), equals: $after, rule: OFI-ATOMIC-15,
                by: either}
catches: [atomic-first-element-only, atomic-shows-stale-error]

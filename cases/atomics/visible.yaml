format: 1
title: The result of a base atomic is visible before a message that follows its completion
needs: [ofi, typed-atomics]
parties:
  initiator: {regions: {operands: {size: 8}}}
  target:    {regions: {words: {size: 24, fill: 0, access: [remote-atomic]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - target:    {watch: words}
  - initiator: {fill: operands, word: 0x100000003}
  - initiator: {ofi.atomic: FI_SUM, as: add, from: operands, at: target.words(8..16)}
  - initiator: {expect: completion, of: add, rule: OFI-ATOMIC-20}
  - initiator: {send: notice, from: operands}
  - target:    {control: completion, of: inbox, as: arrival, rule: receive-works}
  - target:    {expect: memory, at: words(8..16), as-of: arrival, word: 0x100000003,
                rule: OFI-ATOMIC-21, by: either}
  - target:    {expect: memory, at: words(16..), equals: 0, rule: OFI-ATOMIC-15}
catches: [atomic-operand-cut-to-32-bits, atomic-shows-stale-error, atomic-one-word-up]

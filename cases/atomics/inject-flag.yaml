format: 1
title: With FI_INJECT, the operand and the value to compare with may change at once
needs: [ofi, atomics, max_inject > 16]
parties:
  initiator: {regions: {operand: {size: 8}, compare: {size: 8, fill: 0}, result: {size: 8}}}
  target:    {regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fill: operand, word: 0x1122334455}
  - initiator: {ofi.atomic: FI_CSWAP, as: swap, family: compare, flags: FI_INJECT, from: operand,
                compare: compare, to: result, at: target.word}
  - initiator: {fill: operand, word: 7}
  - initiator: {fill: compare, word: 9}
  - initiator: {expect: completion, of: swap, rule: OFI-ATOMIC-20}
  - initiator: {expect: memory, at: result, word: 0, rule: OFI-ATOMIC-12}
  - target:    {expect: memory, at: word, word: 0x1122334455, rule: OFI-ATOMIC-17, by: initiator}
catches: [inject-reads-late, atomic-result-spoilt, atomic-shows-stale-error]

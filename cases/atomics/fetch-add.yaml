format: 1
title: A fetch-and-add returns the old word and leaves the sum, in all 64 bits
vary:
  values:
    small:  {old: 40, add: 2, sum: 42}
    carry:  {old: 0xFFFFFFFF, add: 1, sum: 0x100000000}
    wide:   {old: 0x0102030405060708, add: 0x1020304050607080, sum: 0x1122334455667788}
    wraps:  {old: 5, add: 0xFFFFFFFFFFFFFFFE, sum: 3}
    zero:   {old: 7, add: 0, sum: 7}
parties:
  target:    {regions: {words: {size: 24, access: [remote-atomic]}}}
  initiator: {regions: {result: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {fill: words(8..16), word: $old}
  - initiator: {fetch-add: add, at: target.words(8..16), add: $add, to: result}
  - initiator: {expect: completion, of: add, rule: atomic-works, by: either}
  - initiator: {expect: memory, at: result, word: $old, rule: atomic-returns-old, by: either}
  - target:    {expect: memory, at: words(8..16), word: $sum, rule: fetch-add-adds, by: either}
  - target:    {expect: memory, at: words(..8), equals: 0xEE, rule: fetch-add-adds}
  - target:    {expect: memory, at: words(16..), equals: 0xEE, rule: fetch-add-adds}
catches: [atomic-operand-cut-to-32-bits, atomic-result-spoilt, atomic-one-word-up,
          atomic-one-word-down, atomic-shows-stale-error]

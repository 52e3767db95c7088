format: 1
title: A compare-and-swap stores only if all 64 bits are equal, and returns the old word
vary:
  values:
    equal:        {compare: 0x1122334455667788, after: 0x0A0B0C0D0E0F1011}
    low-differs:  {compare: 0x1122334455667789, after: 0x1122334455667788}
    high-differs: {compare: 0x9122334455667788, after: 0x1122334455667788}
parties:
  target:    {regions: {word: {size: 8, access: [remote-atomic]}}}
  initiator: {regions: {result: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {fill: word, word: 0x1122334455667788}
  - initiator: {compare-swap: swap, at: target.word, compare: $compare, swap: 0x0A0B0C0D0E0F1011,
                to: result}
  - initiator: {expect: completion, of: swap, rule: atomic-works, by: either}
  - initiator: {expect: memory, at: result, word: 0x1122334455667788, rule: atomic-returns-old,
                by: either}
  - target:    {expect: memory, at: word, word: $after, rule: compare-swap-swaps, by: either}
catches: [atomic-operand-cut-to-32-bits, atomic-result-spoilt, atomic-shows-stale-error]

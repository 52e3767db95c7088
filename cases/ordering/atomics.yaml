format: 1
title: Atomic operations that are posted together act one after the other
needs: [ordered-atomics]
parties:
  target:    {regions: {word: {size: 8, access: [remote-atomic]}}}
  initiator: {regions: {old: {size: 24}}}
connect: [[initiator, target]]
steps:
  - target:    {fill: word, word: 1}
  - initiator: {fetch-add: one, at: target.word, add: 10, to: old(..8)}
  - initiator: {compare-swap: two, at: target.word, compare: 11, swap: 500, to: old(8..16)}
  - initiator: {fetch-add: three, at: target.word, add: 7, to: old(16..), until: completed}
  - initiator: {await: one}
  - initiator: {await: two}
  - initiator: {expect: memory, at: old(8..16), word: 11, rule: atomics-in-order, by: either}
  - initiator: {expect: memory, at: old(16..), word: 500, rule: atomics-in-order, by: either}
catches: [atomic-falls-behind]

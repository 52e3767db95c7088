format: 1
title: An atomic operation whose list is not one segment of 8 bytes fails, or acts as usual
about: Cards differ on which, and on where the halves of a split result go.
needs: [verbs, atomics]
vary:
  op: [fetch-add, compare-swap]
  result: {long: {list: old(..9)}, split: {list: [old(..4), old(16..20)]}}
parties:
  initiator: {regions: {old: {size: 32}}}
  target:    {regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: odd, at: target.word, add: 7, to: $list, if: $op = fetch-add}
  - initiator: {compare-swap: odd, at: target.word, compare: 0, swap: 7, to: $list,
                if: $op = compare-swap}
  - initiator: {assume: outcome, of: odd, status: success}
  - target:    {expect: memory, at: word, word: 7, by: either, rule: VERBS-WR-04}
  - initiator: {expect: memory, at: old(..4), equals: 0, rule: VERBS-WR-04}
catches: [atomic-result-spoilt]

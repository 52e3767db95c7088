format: 1
title: The entry of an atomic operation bears its flag, and not that of a message
needs: [ofi, completion-flags, atomics]
vary:
  op: [fetch-add, compare-swap]
parties:
  initiator: {regions: {result: {size: 8}}}
  target:    {regions: {word: {size: 8, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: it, at: target.word, add: 1, to: result, if: $op = fetch-add}
  - initiator: {compare-swap: it, at: target.word, compare: 0, swap: 1, to: result,
                if: $op = compare-swap}
  - initiator: {expect: completion, of: it,
                facts: {flags: {lacks: FI_MSG FI_TAGGED FI_SEND FI_RECV}}, rule: OFI-CQ-29}
  - initiator: {expect: completion, of: it, facts: {flags: {has: FI_ATOMIC}}, rule: OFI-CQ-31}
catches: [flags-mix-classes, flags-lack-class]

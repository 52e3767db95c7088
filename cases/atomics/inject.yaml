format: 1
title: An injected atomic gives its operand back at once, and has no completion
needs: [ofi, typed-atomics, inject]
parties:
  initiator: {regions: {operand: {size: 8}}}
  target:    {regions: {word: {size: 8, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fill: operand, word: 0x1122334455}
  - initiator: {ofi.atomic: FI_ATOMIC_WRITE, as: store, form: inject, from: operand,
                at: target.word}
  - initiator: {fill: operand, word: 7}
  - target:    {ofi.await_memory: word}
  - target:    {expect: memory, at: word, word: 0x1122334455, rule: OFI-ATOMIC-16, by: initiator}
  - initiator: {expect: nothing, rule: OFI-ATOMIC-16}
catches: [inject-reads-late, atomic-one-word-up]

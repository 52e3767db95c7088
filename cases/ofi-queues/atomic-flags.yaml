format: 1
title: The entry of an atomic operation bears its flag, and not that of a message
needs: [ofi, completion-flags, atomics]
parties:
  initiator: {regions: {result: {size: 8}}}
  target:    {regions: {word: {size: 8, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: add, at: target.word, add: 1, to: result}
  - initiator: {expect: completion, of: add,
                facts: {flags: {lacks: FI_MSG FI_TAGGED FI_SEND FI_RECV}}, rule: OFI-CQ-29}
  - initiator: {expect: completion, of: add, facts: {flags: {has: FI_ATOMIC}}, rule: OFI-CQ-31}
catches: [flags-mix-classes]

format: 1
title: An atomic read needs no source buffer
needs: [ofi, typed-atomics]
vary:
  form: [default, vector, message]
parties:
  initiator: {regions: {result: {size: 8}}}
  target:    {regions: {word: {size: 8, fill: pattern, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {ofi.atomic: FI_ATOMIC_READ, as: get, family: fetch, form: $form, to: result,
                at: target.word}
  - initiator: {expect: completion, of: get, rule: OFI-ATOMIC-13}
  - initiator: {expect: memory, at: result, equals: target.word, rule: OFI-ATOMIC-13}
  - target:    {expect: memory, at: word, equals: unchanged, rule: OFI-ATOMIC-08}
catches: [atomic-read-needs-source]

format: 1
title: On a selective queue, an atomic without FI_COMPLETION has no entry, whichever call posts it
needs: [ofi]
vary:
  form: [default, vector, message]
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {old: {size: 16}}
  target: {regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: quiet, at: target.word, add: 1, to: old(..8), form: $form, signal: no}
  - initiator: {ofi.await_memory: old(..8)}
  - initiator: {fetch-add: loud, at: target.word, add: 1, to: old(8..)}
  - initiator: {expect: completion, of: loud, rule: signalled-completes}
  - initiator: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, atomic-shows-stale-error]

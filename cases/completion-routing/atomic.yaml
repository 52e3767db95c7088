format: 1
title: An atomic operation completes on the transmit queue, and only if it asks to
about: The fence on the second is what shows that the first has ended.
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {old: {size: 16}}
  target: {regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: quiet, at: target.word, add: 1, to: old(..8), signal: no}
  - initiator: {fetch-add: loud, at: target.word, add: 1, to: old(8..), fence: yes}
  - initiator: {expect: completion, of: loud, queue: ep-tx, rule: outbound-queue}
  - target:    {control: memory, at: word, word: 2, rule: atomic-works}
  - initiator: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, atomic-shows-stale-error]

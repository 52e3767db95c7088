format: 1
title: An atomic operation outside its region, or without the right, changes nothing
vary:
  fault:
    read-only:    {access: [remote-read], at: words(8..16), also: atomics}
    past-the-end: {access: [remote-atomic], at: words(16..24), also: exact-bounds}
needs: [target.$also]
parties:
  target:
    regions:
      memory: {size: 32, later: yes}
      words: {over: memory(..16), access: $access}
      open: {size: 8, fill: 0, access: [remote-atomic]}
  initiator: {regions: {result: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: good, at: target.open, add: 1, to: result, until: completed}
  - target:    {control: memory, at: open, word: 1, rule: atomic-works}
  - initiator: {fetch-add: bad, at: target.$at, add: 1, to: result, until: completed}
  - initiator: {expect: refusal, of: bad, rule: atomic-refused}
  - target:    {expect: memory, at: memory, equals: unchanged, rule: atomic-refused}
catches: [read-right-grants-write]

format: 1
title: An atomic operation on a word of which only a part is in its region changes nothing
needs: [dat, target.exact-bounds]
addressing: virtual
vary:
  region:
    ends-in-word:   {over: memory(..15), good: words(..8), bad: words(8..16)}
    starts-in-word: {over: memory(9..24), good: words(7..15), bad: words(-1..7)}
parties:
  target:
    regions:
      memory: {size: 32, fill: 0, later: yes}
      words: {over: $over, access: [remote-atomic]}
  initiator: {regions: {result: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: good, at: target.$good, add: 1, to: result, until: completed}
  - target:    {control: memory, at: $good, word: 1, rule: atomic-works}
  - initiator: {fetch-add: bad, at: target.$bad, add: 0x0101010101010101, to: result,
                until: completed}
  - initiator: {expect: refusal, of: bad, rule: atomic-refused}
  - target:    {expect: memory, at: memory(8..16), equals: 0, rule: atomic-refused}
catches: [region-rounded-to-pages]

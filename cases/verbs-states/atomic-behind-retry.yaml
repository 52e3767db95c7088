format: 1
title: Atomic operations that are sent again behind a message take effect once, also as PSNs wrap
about: The second connection gives the first try the time to fail.
needs: [verbs, verbs-own-queue-pairs]
vary:
  psn: [1000, 0xFFFFFE]
parties:
  target:
    endpoints: {main: {verbs.qp_type: IBV_QPT_RC, verbs.rq_psn: $psn}, other: {}}
    regions: {box: {size: 8}, word: {size: 8, fill: 0, access: [remote-atomic]}}
  initiator:
    endpoints: {main: {verbs.qp_type: IBV_QPT_RC, verbs.sq_psn: $psn}, other: {}}
    regions: {src: {size: 8, fill: pattern}, old: {size: 24}}
connect: [[initiator.main, target.main], [initiator.other, target.other]]
steps:
  - initiator: {fetch-add: before, at: target.word, add: 1, to: old(..8), verbs.chain: yes}
  - initiator: {send: message, from: src, verbs.chain: yes}
  - initiator: {fetch-add: behind, at: target.word, add: 10, to: old(8..16), verbs.chain: yes}
  - initiator: {fetch-add: last, at: target.word, add: 100, to: old(16..)}
  - initiator: {settle: other}
  - target:    {receive: late, to: box}
  - initiator: {await: [before, message, behind, last]}
  - target:    {expect: memory, at: word, word: 111, by: either, rule: VERBS-WR-04}
  - initiator: {expect: memory, at: old(16..), word: 11, by: either, rule: VERBS-WR-04}
catches: [atomic-result-spoilt]

format: 1
title: An unreliable connection carries a write, a write with immediate data and a send
needs: [verbs, verbs-uc, $capability]
vary:
  len: [64, 2*page+1]
  calls:
    classic:  {extended: no, capability: send}
    extended: {extended: yes, capability: verbs-builders}
parties:
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UC, verbs.extended: $extended, verbs.sq_psn: 0xFFFFFE}}
    regions: {src: {size: $len, fill: pattern}}
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UC, verbs.rq_psn: 0xFFFFFE}}
    regions: {far: {size: 2*$len, access: [remote-write]}, box: {size: $len}}
connect: [[initiator, target]]
steps:
  - target:    {receive: notice, to: box(..1)}
  - target:    {receive: inbox, to: box}
  - initiator: {write: plain, from: src, to: target.far(..$len), until: completed}
  - initiator: {write: announced, from: src, to: target.far($len..), data: 7, until: completed}
  - initiator: {send: message, from: src, data: 8, until: completed}
  - target:    {expect: completion, of: notice, data: 7, len: $len, by: either, rule: VERBS-UC-01}
  - target:    {expect: completion, of: inbox, data: 8, len: $len, by: either, rule: VERBS-UC-01}
  - target:    {expect: memory, at: far, equals: [initiator.src, initiator.src], by: either,
                rule: VERBS-UC-01}
  - target:    {expect: memory, at: box, equals: initiator.src, by: either, rule: VERBS-UC-01}
catches: [data-byte-swapped, write-skips-last-byte, receive-spoils-segment-ends]

format: 1
title: A queue pair serves writes, reads and atomic operations in RTR, and while it goes on to RTS
needs: [verbs, verbs-own-queue-pairs]
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.qp_state: IBV_QPS_RTR}}
    regions:
      far: {size: 64KiB, access: [remote-read, remote-write]}
      word: {size: 8, fill: 0, access: [remote-atomic], if: atomics}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {src: {size: 64KiB, fill: pattern}, dst: {size: 64KiB}, old: {size: 8}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.far}
  - initiator: {expect: completion, of: put, by: target, rule: VERBS-QP-09, stop: yes}
  - if: atomics
    steps:
      - initiator: {fetch-add: add, at: target.word, add: 5, to: old, may-fail: yes,
                    until: completed}
      - target:    {expect: memory, at: word, word: 5, rule: VERBS-QP-09}
  - repeat: 7
    steps: [initiator: {read: get$i, from: target.far, to: dst, verbs.chain: yes, may-fail: yes}]
  - initiator: {read: last, from: target.far, to: dst}
  - target:    {verbs.modify_qp: ep, qp_state: IBV_QPS_RTS}
  - initiator: {expect: completion, of: last, by: target, rule: VERBS-QP-09}
  - initiator: {expect: memory, at: dst, equals: src, by: target, rule: VERBS-QP-09}
catches: [write-skips-last-byte, read-shows-stale-error]

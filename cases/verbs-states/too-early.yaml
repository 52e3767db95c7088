format: 1
title: A write that is posted before RTS does not start while the queue pair stays there
about: A second connection shows that it would have had the time.
needs: [verbs, verbs-own-queue-pairs]
vary:
  state: [IBV_QPS_RTR, IBV_QPS_INIT, IBV_QPS_RESET]
parties:
  initiator:
    endpoints: {early: {verbs.qp_type: IBV_QPT_RC, verbs.qp_state: $state}, other: {}}
    regions: {src: {size: 8, fill: 0x11}}
  target:
    endpoints: {early: {verbs.qp_type: IBV_QPT_RC}, other: {}}
    regions: {far: {size: 8, access: [remote-write]}}
connect: [[initiator.early, target.early], [initiator.other, target.other]]
steps:
  - initiator: {write: hasty, endpoint: early, from: src, to: target.far, may-fail: yes}
  - initiator: {settle: other}
  - target:    {expect: memory, at: far, equals: unchanged, by: initiator, rule: VERBS-QP-10}
catches: [rtr-goes-on-to-rts]

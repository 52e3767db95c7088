format: 1
title: An extended queue gives a failure and a flush, each with its wr_id, status and queue pair
needs: [verbs, verbs-own-queue-pairs, verbs-extended-queues, $capability]
vary:
  posts:
    classic:  {extended: no, capability: send}
    builders: {extended: yes, capability: verbs-builders}
parties:
  initiator:
    queues: {cq: {verbs.extended: yes}}
    endpoints:
      ep: {verbs.qp_type: IBV_QPT_RC, verbs.extended: $extended, transmit: cq, receive: cq}
    regions: {near: {size: 8, fill: 0x11}}
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 8, access: [remote-write]}}
connect: [[initiator, target]]
steps:
  - initiator: {receive: idle, to: near}
  - initiator: {write: bad, from: near, to: target.far, flip-key: 0x55, verbs.chain: yes}
  - initiator: {write: behind, from: near, to: target.far}
  - initiator: {expect: completion, of: bad, status: IBV_WC_REM_ACCESS_ERR, by: either,
                rule: VERBS-ERR-02}
  - initiator: {expect: completion, of: behind, status: IBV_WC_WR_FLUSH_ERR, rule: VERBS-ERR-10}
  - initiator: {expect: completion, of: idle, status: error, endpoint: ep, rule: VERBS-WC-01}
catches: [iterator-errors-are-general]

format: 1
title: A request to a queue pair that is not ready fails once its retries are used up
about: The target has a receive if it takes one, so that only its state is in the way.
needs: [verbs, verbs-own-queue-pairs]
vary:
  op: [write, read, send, fetch-add]
  target:
    init:  {start: IBV_QPS_INIT, fails: no}
    reset: {start: IBV_QPS_RESET, fails: no}
    error: {start: IBV_QPS_RTS, fails: yes}
parties:
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.timeout: 12, verbs.retry_cnt: 1}}
    regions: {near: {size: 8, fill: 0x11}}
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.qp_state: $start}}
    regions: {far: {size: 8, access: [remote-read, remote-write, remote-atomic]}}
connect: [[initiator, target]]
steps:
  - target:    {receive: early, to: far, may-fail: yes}
  - target:    {verbs.modify_qp: ep, qp_state: IBV_QPS_ERR, if: $fails = yes}
  - initiator: {write: unheard, from: near, to: target.far, if: $op = write}
  - initiator: {read: unheard, from: target.far, to: near, if: $op = read}
  - initiator: {send: unheard, from: near, if: $op = send}
  - initiator: {fetch-add: unheard, at: target.far, add: 1, to: near, if: $op = fetch-add}
  - initiator: {expect: completion, of: unheard, status: [IBV_WC_RETRY_EXC_ERR, IBV_WC_REM_OP_ERR],
                by: either, rule: VERBS-ERR-07}
  - initiator: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
catches: [errors-are-general, query-state-off-by-one]

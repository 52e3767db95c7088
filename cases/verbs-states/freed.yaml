format: 1
title: A queue pair can be destroyed in any state, with a receive in it
needs: [verbs, verbs-own-queue-pairs]
vary:
  state:
    reset: {start: IBV_QPS_RESET, fails: no}
    init:  {start: IBV_QPS_INIT, fails: no}
    rtr:   {start: IBV_QPS_RTR, fails: no}
    error: {start: IBV_QPS_RTS, fails: yes}
parties:
  owner:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.qp_state: $start}}
    regions: {box: {size: 8}}
  peer: {endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}}
connect: [[owner, peer]]
steps:
  - owner: {receive: idle, to: box, may-fail: yes}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_ERR, if: $fails = yes}
  - owner: {free: ep, status: success, rule: VERBS-QP-14}
  - owner: {free: box, status: success, rule: VERBS-MR-01}
catches: [endpoint-free-reports-busy]

format: 1
title: An unreliable queue pair checks its local keys, and flushes its receives in the error state
needs: [verbs, $capability]
vary:
  type:
    ud: {qp_type: IBV_QPT_UD, capability: verbs-ud}
    uc: {qp_type: IBV_QPT_UC, capability: verbs-uc}
parties:
  owner:
    endpoints: {ep: {verbs.qp_type: $qp_type}}
    regions: {box: {size: 48}, freed: {size: 8}}
  peer: {endpoints: {ep: {verbs.qp_type: $qp_type}}}
connect: [[owner, peer]]
steps:
  - owner: {receive: one, to: box}
  - owner: {receive: two, to: box}
  - owner: {free: freed}
  - owner: {send: bad, from: freed}
  - owner: {expect: refusal, of: bad, rule: VERBS-MR-05}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_ERR}
  - owner: {expect: completion, of: one, status: IBV_WC_WR_FLUSH_ERR, rule: VERBS-ERR-10}
  - owner: {expect: completion, of: two, status: IBV_WC_WR_FLUSH_ERR, rule: VERBS-ERR-10}
catches: [failures-reported-as-success, flushes-are-general]

format: 1
title: An unreliable queue pair refuses a transition that lacks an attribute or skips a state
needs: [verbs, $capability]
vary:
  transition:
    ud-qkey:   {type: IBV_QPT_UD, capability: verbs-ud, from: RESET, to: INIT, without: qkey}
    ud-psn:    {type: IBV_QPT_UD, capability: verbs-ud, from: RTR, to: RTS, without: sq_psn}
    ud-skips:  {type: IBV_QPT_UD, capability: verbs-ud, from: INIT, to: RTS, without: timeout}
    uc-rights: {type: IBV_QPT_UC, capability: verbs-uc, from: RESET, to: INIT,
                without: qp_access_flags}
    uc-path:   {type: IBV_QPT_UC, capability: verbs-uc, from: INIT, to: RTR, without: ah_attr}
    uc-skips:  {type: IBV_QPT_UC, capability: verbs-uc, from: INIT, to: RTS, without: timeout}
parties:
  owner: {endpoints: {ep: {verbs.qp_type: $type, verbs.qp_state: IBV_QPS_$from}}}
  peer: {endpoints: {ep: {verbs.qp_type: $type}}}
connect: [[owner, peer]]
steps:
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_$to, without: $without, status: error,
            rule: VERBS-QP-04, stop: yes, if: $without != timeout}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_$to, status: error, rule: VERBS-QP-05,
            stop: yes, if: $without = timeout}
  - owner: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_$from}, rule: VERBS-QP-06}
catches: [modify-hides-refusal, query-state-off-by-one]

format: 1
title: A message that finds no receive fails once its retries are used up
needs: [verbs, verbs-own-queue-pairs]
vary:
  op: [send, write]
  retries: [0, 3]
  receives: [own, shared]
parties:
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.rnr_retry: $retries}}
    regions: {src: {size: 8, fill: pattern}}
  receiver:
    pools: {shared: {if: $receives = shared}}
    endpoints:
      own:    {verbs.qp_type: IBV_QPT_RC, if: $receives = own}
      pooled: {verbs.qp_type: IBV_QPT_RC, pool: shared, if: $receives = shared}
    regions: {far: {size: 8, access: [remote-write]}}
connect: [[sender, receiver]]
steps:
  - sender: {send: message, from: src, if: $op = send}
  - sender: {write: message, from: src, to: receiver.far, data: 1, if: $op = write}
  - sender: {expect: completion, of: message, status: IBV_WC_RNR_RETRY_EXC_ERR, by: either,
             rule: VERBS-ERR-06}
  - sender: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
catches: [errors-are-general, query-state-off-by-one]

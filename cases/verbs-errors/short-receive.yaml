format: 1
title: A message that is longer than its receive is an invalid request, and ends both queue pairs
needs: [verbs, verbs-own-queue-pairs]
vary:
  size: [8, 2*page]
  judged: [states, status]
one-at-a-time: yes
parties:
  receiver:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {box: {size: $size}}
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {src: {size: $size+1, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: short, to: box}
  - sender:   {send: long, from: src}
  - receiver: {expect: refusal, of: short, rule: oversize-fails-receive}
  - receiver: {observe: outcome, of: short, status: IBV_WC_LOC_LEN_ERR, rule: VERBS-ERR-04}
  - sender:   {expect: completion, of: long, status: IBV_WC_REM_INV_REQ_ERR, by: either,
               rule: VERBS-ERR-03, if: $judged = status}
  - sender:   {expect: refusal, of: long, by: either, rule: VERBS-ERR-03, stop: yes}
  - sender:   {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
  - receiver: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
catches: [failures-reported-as-success, query-state-off-by-one]

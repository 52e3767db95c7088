format: 1
title: A datagram to a queue pair that is gone completes like any other
needs: [verbs, verbs-ud]
parties:
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UD}}
    regions: {src: {size: 64, fill: pattern}}
  receiver: {endpoints: {ep: {verbs.qp_type: IBV_QPT_UD}}}
connect: [[sender, receiver]]
steps:
  - receiver: {free: ep}
  - sender:   {send: lost, from: src}
  - sender:   {expect: completion, of: lost, rule: VERBS-UD-08}
  - sender:   {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_RTS}, rule: VERBS-UD-08}
catches: [send-shows-stale-error, query-state-off-by-one]

format: 1
title: What a queue pair held when it was reset is neither sent nor filled afterwards
needs: [verbs, verbs-own-queue-pairs]
vary:
  held: [send, receive]
parties:
  owner: &side
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {old: {size: 8, fill: 0x11}, new: {size: 8, fill: 0x22}, box: {size: 8}}
  peer: *side
connect: [[owner, peer]]
steps:
  - owner: {send: stale, from: old, may-fail: yes, if: $held = send}
  - owner: {receive: stale, to: old, may-fail: yes, if: $held = receive}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_RESET}
  - peer:  {verbs.modify_qp: ep, qp_state: IBV_QPS_RESET}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_INIT}
  - peer:  {verbs.modify_qp: ep, qp_state: IBV_QPS_INIT}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_RTR, rq_psn: 7000}
  - peer:  {verbs.modify_qp: ep, qp_state: IBV_QPS_RTR, rq_psn: 9000}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_RTS, sq_psn: 9000}
  - peer:  {verbs.modify_qp: ep, qp_state: IBV_QPS_RTS, sq_psn: 7000}
  - if: $held = send
    steps:
      - peer:  {receive: inbox, to: box}
      - owner: {send: fresh, from: new, may-fail: yes}
      - peer:  {await: inbox}
      - peer:  {expect: memory, at: box, equals: 0x22, by: owner, rule: VERBS-QP-15}
  - if: $held = receive
    steps:
      - owner: {receive: inbox, to: box}
      - peer:  {send: fresh, from: new, until: delivered}
      - owner: {expect: memory, at: old, equals: unchanged, rule: VERBS-QP-15}
catches: [receive-spoils-first-byte]

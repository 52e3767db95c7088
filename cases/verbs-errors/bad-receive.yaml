format: 1
title: A receive whose key does not allow it fails, and its sender learns of a remote fault
needs: [verbs, verbs-own-queue-pairs]
vary:
  buffer: [freed, fixed, near(1..9), near(-1..7)]
  judged: [send, receive]
parties:
  receiver:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions:
      near: {size: 8}
      freed: {size: 8}
      fixed: {size: 8, access: [no-local-write]}
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - receiver: {free: freed}
  - receiver: {receive: bad, to: $buffer, may-fail: yes, stop: yes}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {expect: completion, of: bad, status: IBV_WC_LOC_PROT_ERR, rule: VERBS-ERR-01,
               if: $judged = receive}
  - sender:   {expect: completion, of: message, status: IBV_WC_REM_OP_ERR, by: either,
               rule: VERBS-ERR-05, if: $judged = send}
catches: [errors-are-general]

format: 1
title: A queue pair in RTS that loses a right refuses that operation from then on
about: A device that refuses the change has broken no rule.
needs: [verbs, verbs-own-queue-pairs]
vary:
  lost:
    write: {op: write, flags: [IBV_ACCESS_REMOTE_READ]}
    read:  {op: read, flags: [IBV_ACCESS_REMOTE_WRITE]}
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 8, access: [remote-read, remote-write]}}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {near: {size: 8}}
connect: [[initiator, target]]
steps:
  - initiator: {write: allowed, from: near, to: target.far, until: delivered}
  - initiator: {fill: near, with: 0x11}
  - target:    {verbs.modify_qp: ep, bare: yes, qp_access_flags: $flags, may-fail: yes, stop: yes}
  - initiator: {write: barred, from: near, to: target.far, if: $op = write}
  - initiator: {read: barred, from: target.far, to: near, if: $op = read}
  - initiator: {expect: refusal, of: barred, rule: VERBS-QP-11}
  - target:    {expect: memory, at: far, lacks: 0x11, rule: VERBS-QP-11}
  - initiator: {expect: memory, at: near, lacks: 0xEE, by: target, rule: VERBS-QP-11}
catches: [queue-pair-rights-ignored]

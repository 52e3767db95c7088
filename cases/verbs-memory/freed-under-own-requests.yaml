format: 1
title: Once a region is deregistered, its owner's reads change it no more, and all requests end
needs: [verbs, verbs-own-queue-pairs]
vary:
  op:
    read:  {kind: read, from: target.far, to: near}
    write: {kind: write, from: near, to: target.far}
parties:
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {near: {size: 256KiB}}
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 256KiB, fill: 0x11, access: [remote-read, remote-write]}}
connect: [[initiator, target]]
steps:
  - repeat: 6
    steps: [initiator: {$kind: early$i, from: $from, to: $to, verbs.chain: yes, may-fail: yes}]
  - initiator: {$kind: last, from: $from, to: $to, may-fail: yes}
  - initiator: {free: near, may-fail: yes, stop: yes}
  - initiator: {fill: near, with: 0x22}
  - initiator: {$kind: late, from: $from, to: $to}
  - initiator: {expect: outcome, of: late, status: error, rule: VERBS-MR-05}
  - initiator: {expect: memory, at: near, equals: unchanged, rule: VERBS-MR-05}
  - target:    {expect: memory, at: far, lacks: 0x22, by: initiator, rule: VERBS-MR-05}
catches: [failures-reported-as-success]

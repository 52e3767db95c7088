format: 1
title: Once a region is deregistered, writes that were under way change it no more
needs: [verbs, verbs-own-queue-pairs]
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 1MiB, access: [remote-write]}}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {src: {size: 1MiB, fill: 0x11}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - initiator: {write: early$i, from: src, to: target.far, verbs.chain: yes, may-fail: yes}
  - initiator: {write: last, from: src, to: target.far, may-fail: yes}
  - target:    {free: far}
  - target:    {fill: far, with: 0xEE}
  - initiator: {write: late, from: src(..8), to: target.far(..8)}
  - initiator: {expect: outcome, of: late, status: error, by: target, rule: dead-key-refused}
  - target:    {expect: memory, at: far, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free]

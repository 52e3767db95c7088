format: 1
title: When a queue pair is destroyed under its peer's reads, they all end and other pairs work on
needs: [verbs, verbs-own-queue-pairs]
parties:
  target:
    endpoints: {doomed: {verbs.qp_type: IBV_QPT_RC}, other: {}}
    regions: {far: {size: 256KiB, fill: pattern, access: [remote-read]}}
  initiator:
    endpoints:
      doomed: {verbs.qp_type: IBV_QPT_RC, verbs.timeout: 14, verbs.retry_cnt: 1}
      other: {}
    regions: {lost: {size: 256KiB}, dst: {size: page}}
connect: [[initiator.doomed, target.doomed], [initiator.other, target.other]]
steps:
  - repeat: 6
    steps:
      - initiator: {read: early$i, endpoint: doomed, from: target.far, to: lost, may-fail: yes,
                    verbs.chain: yes}
  - initiator: {read: last, endpoint: doomed, from: target.far, to: lost, may-fail: yes}
  - target:    {free: doomed, status: success, rule: VERBS-QP-14}
  - initiator: {read: late, endpoint: doomed, from: target.far, to: lost}
  - initiator: {expect: outcome, of: late, status: error, by: either, rule: VERBS-ERR-07}
  - initiator: {read: beside, endpoint: other, from: target.far(..page), to: dst}
  - initiator: {expect: completion, of: beside, by: either, rule: VERBS-ERR-16}
catches: [endpoint-free-reports-busy, read-shows-stale-error]

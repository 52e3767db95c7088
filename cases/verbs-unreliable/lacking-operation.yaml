format: 1
title: A datagram queue pair does no RDMA, and an unreliable connection fetches nothing
needs: [verbs, $capability]
vary:
  request:
    uc-read:  {type: IBV_QPT_UC, capability: verbs-uc, op: read}
    uc-add:   {type: IBV_QPT_UC, capability: verbs-uc, op: fetch-add}
    ud-write: {type: IBV_QPT_UD, capability: verbs-ud, op: write}
    ud-read:  {type: IBV_QPT_UD, capability: verbs-ud, op: read}
    ud-add:   {type: IBV_QPT_UD, capability: verbs-ud, op: fetch-add}
    ud-swap:  {type: IBV_QPT_UD, capability: verbs-ud, op: compare-swap}
parties:
  initiator:
    endpoints: {ep: {verbs.qp_type: $type, verbs.extended: no}}
    regions: {near: {size: 8, fill: 0x11}}
  target:
    endpoints: {ep: {verbs.qp_type: $type}}
    regions: {far: {size: 8, access: [remote-read, remote-write, remote-atomic]}}
connect: [[initiator, target]]
steps:
  - initiator: {write: bad, from: near, to: target.far, if: $op = write}
  - initiator: {read: bad, from: target.far, to: near, if: $op = read}
  - initiator: {fetch-add: bad, at: target.far, add: 1, to: near, if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: target.far, compare: 0, swap: 1, to: near,
                if: $op = compare-swap}
  - initiator: {expect: outcome, of: bad, status: error, rule: VERBS-UD-10}
catches: [failures-reported-as-success]

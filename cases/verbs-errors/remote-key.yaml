format: 1
title: An access that the target refuses fails with a remote access error, and ends both queue pairs
about: A card may answer before it changes its state, so the target waits for its flush.
needs: [verbs, verbs-own-queue-pairs]
vary:
  op: [write, read, fetch-add, compare-swap]
  fault:
    key:     {remote: target.far, flip: 0x55, signal: yes}
    outside: {remote: target.far(8..16), flip: 0, signal: yes}
    right:   {remote: target.closed, flip: 0, signal: yes}
    silent:  {remote: target.far, flip: 0x55, signal: no}
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions:
      far: {size: 8, access: [remote-read, remote-write, remote-atomic]}
      closed: {size: 8}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, selective: yes}}
    regions: {near: {size: 8, fill: 0x11}}
connect: [[initiator, target]]
steps:
  - target:    {receive: idle, to: closed}
  - initiator: {write: bad, from: near, to: $remote, flip-key: $flip, signal: $signal,
                if: $op = write}
  - initiator: {read: bad, from: $remote, to: near, flip-key: $flip, signal: $signal,
                if: $op = read}
  - initiator: {fetch-add: bad, at: $remote, add: 1, to: near, flip-key: $flip, signal: $signal,
                if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: $remote, compare: 0, swap: 1, to: near, flip-key: $flip,
                signal: $signal, if: $op = compare-swap}
  - initiator: {expect: completion, of: bad, status: IBV_WC_REM_ACCESS_ERR, by: either,
                rule: VERBS-ERR-02}
  - initiator: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
  - target:    {expect: completion, of: idle, status: error, rule: VERBS-ERR-08}
  - target:    {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
catches: [errors-are-general, query-state-off-by-one]

format: 1
title: A request whose local key does not allow it fails with a protection error, signalled or not
about: A device may also refuse the post itself. Its queue pair then lives on.
needs: [verbs, verbs-own-queue-pairs]
vary:
  request:
    read-no-right: {op: read, local: fixed}
    read-freed:    {op: read, local: freed}
    read-outside:  {op: read, local: near(1..9)}
    send-freed:    {op: send, local: freed}
    send-outside:  {op: send, local: near(1..9)}
    write-freed:   {op: write, local: freed}
    add-freed:     {op: fetch-add, local: freed}
    add-no-right:  {op: fetch-add, local: fixed}
    swap-freed:    {op: compare-swap, local: freed}
    swap-no-right: {op: compare-swap, local: fixed}
  signal: [yes, no]
parties:
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, selective: yes}}
    regions:
      near: {size: 8}
      freed: {size: 8}
      fixed: {size: 8, access: [no-local-write]}
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 8, fill: 0x11, access: [remote-read, remote-write, remote-atomic]}}
connect: [[initiator, target]]
steps:
  - initiator: {free: freed}
  - target:    {receive: box, to: far}
  - initiator: {send: bad, from: $local, signal: $signal, if: $op = send}
  - initiator: {write: bad, from: $local, to: target.far, signal: $signal, if: $op = write}
  - initiator: {read: bad, from: target.far, to: $local, signal: $signal, if: $op = read}
  - initiator: {fetch-add: bad, at: target.far, add: 1, to: $local, signal: $signal,
                if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: target.far, compare: 0, swap: 1, to: $local,
                signal: $signal, if: $op = compare-swap}
  - initiator: {expect: outcome, of: bad, status: [IBV_WC_LOC_PROT_ERR, EINVAL], rule: VERBS-ERR-01}
  - initiator: {expect: memory, at: fixed, equals: unchanged, rule: VERBS-MR-10}
  - initiator: {assume: completion, of: bad, status: error}
  - initiator: {verbs.query_qp: ep, facts: {qp_state: IBV_QPS_ERR}, rule: VERBS-ERR-08}
catches: [errors-are-general, local-write-always-granted, query-state-off-by-one]

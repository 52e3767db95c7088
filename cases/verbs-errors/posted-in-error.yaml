format: 1
title: What is posted to a queue pair in the error state is flushed
needs: [verbs, verbs-own-queue-pairs, $capability]
vary:
  op:
    send:    {kind: send, type: 0, capability: send}
    receive: {kind: receive, type: 0, capability: send}
    read:    {kind: read, type: 0, capability: send}
    bind-1:  {kind: bind, type: 1, capability: verbs-type-1-windows}
    bind-2:  {kind: bind, type: 2, capability: verbs-type-2-windows}
parties:
  owner:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {near: {size: 8}}
    windows: {view: {verbs.type: $type, if: $kind = bind}}
  peer:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 8, access: [remote-read]}}
connect: [[owner, peer]]
steps:
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_ERR}
  - owner: {send: late, from: near, if: $kind = send}
  - owner: {receive: late, to: near, if: $kind = receive}
  - owner: {read: late, from: peer.far, to: near, if: $kind = read}
  - owner: {bind: view, to: near, access: [remote-read], as: late, if: $kind = bind}
  - owner: {expect: outcome, of: late, status: IBV_WC_WR_FLUSH_ERR, rule: VERBS-ERR-11}
catches: [flushes-are-general]

format: 1
title: The completion of any request raises the event that was asked for
needs: [owner.verbs, $capability]
vary:
  request:
    send:     {op: send, extended: no, capability: send}
    read:     {op: read, extended: no, capability: send}
    atomic:   {op: fetch-add, extended: no, capability: send}
    bind:     {op: bind, extended: no, capability: windows}
    extended: {op: send, extended: yes, capability: owner.verbs-extended-queues}
parties:
  owner:
    queues: {cq: {verbs.extended: $extended}}
    endpoints: {ep: {transmit: cq}}
    regions: {near: {size: 8}}
    windows: {view: {if: $op = bind}}
  peer:
    regions:
      far: {size: 8, access: [remote-read]}
      word: {size: 8, access: [remote-atomic], if: $op = fetch-add}
connect: [[owner, peer]]
steps:
  - peer:  {receive: inbox, to: far}
  - owner: {verbs.req_notify_cq: cq}
  - owner: {send: work, from: near, until: completed, if: $op = send}
  - owner: {read: work, from: peer.far, to: near, until: completed, if: $op = read}
  - owner: {fetch-add: work, at: peer.word, add: 1, to: near, until: completed, if: $op = fetch-add}
  - owner: {bind: view, to: near, access: [remote-read], if: $op = bind}
  - owner: {expect: event, is: async, status: CQ_EVENT, rule: VERBS-CQ-05}
  - owner: {verbs.count_cq_events: cq, facts: {count: 1}, rule: VERBS-CQ-05}
catches: [arming-ignored]

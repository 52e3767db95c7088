format: 1
title: A bind that fails has a completion, even if it asked for none
needs: [owner.verbs, not iwarp, owner.verbs-type-$type-windows]
vary:
  type: [2, 1]
parties:
  owner:
    endpoints: {ep: {selective: yes}}
    regions: {buffer: {size: page, verbs.access: [IBV_ACCESS_LOCAL_WRITE]}}
    windows: {view: {verbs.type: $type}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {bind: view, to: buffer, access: [remote-read], verbs.unsignalled: yes, as: binding}
  - owner: {expect: refusal, of: binding, rule: VERBS-ERR-12}
catches: [failures-reported-as-success]

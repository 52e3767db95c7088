format: 1
title: A window of type 2 that is still bound cannot be bound again, by any queue pair
needs: [owner.verbs, owner.verbs-type-2-windows]
vary:
  by: [binder, other]
parties:
  owner:
    endpoints: [binder, other]
    regions: {buffer: {size: 2*page}}
    windows: {view: {verbs.type: 2}}
  peer: {endpoints: [binder, other]}
connect: [[owner.binder, peer.binder], [owner.other, peer.other]]
steps:
  - owner: {bind: view, to: buffer(..page), access: [remote-write]}
  - owner: {bind: view, endpoint: $by, to: buffer(page..), access: [remote-write],
            verbs.still_bound: yes, as: second}
  - owner: {expect: refusal, of: second, rule: VERBS-MW-09}
catches: [type-2-is-type-1]

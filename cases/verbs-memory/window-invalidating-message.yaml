format: 1
title: A message of any length that invalidates a window arrives whole, and ends the window
needs: [verbs, target.verbs-type-2-windows, $capability]
vary:
  len: [8, 0, 2*page+1]
  calls:
    classic:  {extended: no, capability: send}
    extended: {extended: yes, capability: verbs-builders}
parties:
  target:
    endpoints: {ep: {verbs.extended: $extended}}
    regions: {far: {size: 8}, box: {size: 3*page}}
    windows: {view: {verbs.type: 2}}
  initiator:
    endpoints: {ep: {verbs.extended: $extended}}
    regions: {src: {size: 3*page, fill: pattern}, dst: {size: 8}}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far, access: [remote-read]}
  - initiator: {read: early, from: target.view, to: dst, until: completed}
  - target:    {receive: inbox, to: box}
  - initiator: {send: message, from: src(..$len), verbs.invalidate: target.view, until: completed}
  - target:    {expect: completion, of: inbox, len: $len, data: none, by: either, rule: VERBS-WR-01}
  - initiator: {read: late, from: target.view, to: dst}
  - initiator: {expect: refusal, of: late, rule: VERBS-MW-05}
catches: [invalidation-ignored, receive-counts-header]

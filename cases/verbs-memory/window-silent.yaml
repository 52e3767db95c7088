format: 1
title: A bind and an invalidation that ask for no completion have none, and take effect
needs: [target.verbs, target.verbs-type-$type-windows]
vary:
  type: [2, 1]
parties:
  target:
    endpoints: {ep: {selective: yes}}
    regions: {far: {size: 64}, held: {size: 64}, note: {size: 8}}
    windows: {view: {verbs.type: $type}, quiet: {verbs.type: $type}}
  initiator: {regions: {src: {size: 64, fill: pattern}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {receive: news, to: box}
  - target:    {bind: view, to: far, access: [remote-write]}
  - target:    {unbind: view, verbs.unsignalled: yes, until: posted, as: ending}
  - target:    {bind: quiet, to: held, access: [remote-write], verbs.unsignalled: yes,
                until: posted, as: binding}
  - target:    {send: announcement, from: note, until: completed}
  - target:    {expect: nothing, of: ending, rule: VERBS-WR-07}
  - target:    {expect: nothing, of: binding, rule: VERBS-WR-07}
  - target:    {free: held, status: error, rule: VERBS-MW-01}
  - initiator: {write: late, from: src, to: target.view, until: delivered}
  - initiator: {expect: refusal, of: late, rule: VERBS-MW-03}
catches: [invalidation-ignored, suppression-ignored]

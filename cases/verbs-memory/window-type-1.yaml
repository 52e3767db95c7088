format: 1
title: A window of type 1 serves any queue pair of its zone, whatever becomes of its binder
needs: [target.verbs, target.verbs-type-1-windows]
vary:
  binder: [stays, freed, replaced]
parties:
  target:
    endpoints: [other, binder]
    regions: {far: {size: 128}}
    windows: {view: {verbs.type: 1}}
  initiator:
    endpoints: [other, binder]
    regions: {src: {size: 64, fill: pattern}}
connect: [[initiator.other, target.other], [initiator.binder, target.binder]]
steps:
  - target:    {bind: view, endpoint: binder, to: far(..64), access: [remote-write]}
  - target:    {free: binder, status: success, rule: VERBS-MW-12, if: $binder = freed}
  - if: $binder = replaced
    steps:
      - target: {bind: view, endpoint: other, to: far(..64), access: [remote-write], as: again}
      - target: {expect: outcome, of: again, status: success, rule: VERBS-MW-12, stop: yes}
  - initiator: {write: put, from: src, to: target.view, until: delivered, may-fail: yes}
  - target:    {expect: memory, at: far(..64), equals: initiator.src, rule: VERBS-MW-12}
catches: [every-window-is-type-2]

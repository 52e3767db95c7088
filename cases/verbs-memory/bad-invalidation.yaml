format: 1
title: No invalidation ends a window of type 1, nor one of type 2 that another queue pair has bound
about: Devices differ on what the sender of such a message is told.
needs: [verbs, verbs-own-queue-pairs, target.verbs-type-$type-windows]
vary:
  window:
    type-1:         {type: 1, how: message, rule: VERBS-MW-13}
    type-2:         {type: 2, how: message, rule: VERBS-MW-08}
    type-2-locally: {type: 2, how: request, rule: VERBS-MW-08}
parties:
  target:
    endpoints: {binder: {}, other: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: page}, box: {size: 8}}
    windows: {view: {verbs.type: $type}}
  initiator:
    endpoints: {binder: {}, other: {verbs.qp_type: IBV_QPT_RC}}
    regions: {src: {size: 8, fill: pattern}}
connect: [[initiator.binder, target.binder], [initiator.other, target.other]]
steps:
  - target:    {bind: view, endpoint: binder, to: far, access: [remote-write]}
  - if: $how = message
    steps:
      - target:    {receive: attempt, endpoint: other, to: box}
      - initiator: {send: stray, endpoint: other, from: src, verbs.invalidate: target.view,
                    may-fail: yes}
  - target:    {unbind: view, endpoint: other, as: attempt, if: $how = request}
  - target:    {expect: refusal, of: attempt, rule: $rule}
  - initiator: {write: put, endpoint: binder, from: src, to: target.view(..8), until: delivered}
  - initiator: {expect: outcome, of: put, status: success, by: target, rule: $rule}
catches: [invalidation-ignored, write-shows-stale-error]

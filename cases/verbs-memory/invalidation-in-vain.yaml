format: 1
title: An invalidation that finds no receive, or names a freed window, leaves other keys alone
about: Devices differ on what becomes of a message with a key that is no window's.
needs: [verbs, verbs-own-queue-pairs, target.verbs-type-2-windows]
vary:
  message:
    no-receive: {names: view}
    dead-key:   {names: gone}
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 8}, box: {size: 8}}
    windows: {view: {verbs.type: 2}, gone: {verbs.type: 2}}
  initiator:
    endpoints:
      ep: {verbs.qp_type: IBV_QPT_RC, verbs.rnr_retry: 1, verbs.timeout: 14, verbs.retry_cnt: 1}
    regions: {src: {size: 8, fill: pattern}}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far, access: [remote-write]}
  - target:    {bind: gone, to: box, access: [remote-write]}
  - target:    {free: gone}
  - target:    {receive: inbox, to: box, may-fail: yes, if: $names = gone}
  - initiator: {send: message, from: src, verbs.invalidate: target.$names, may-fail: yes,
                until: completed}
  - initiator: {expect: completion, of: message, status: IBV_WC_RNR_RETRY_EXC_ERR, by: either,
                rule: VERBS-ERR-06, if: $names = view}
  - target:    {free: far, status: error, rule: VERBS-MW-01}
catches: [errors-are-general]

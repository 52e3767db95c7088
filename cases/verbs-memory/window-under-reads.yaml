format: 1
title: A window that ends while a peer reads through it lets each read end, and serves no later one
about: A second bind of a bound window fails, and so ends its queue pair.
needs: [verbs, verbs-own-queue-pairs, target.verbs-type-2-windows]
vary:
  end: [unbind, free, rebind]
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 256KiB, fill: pattern}}
    windows: {view: {verbs.type: 2}}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC, verbs.timeout: 14, verbs.retry_cnt: 2}}
    regions: {dst: {size: 256KiB}, loot: {size: 8}}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far, access: [remote-read]}
  - repeat: 6
    steps:
      - initiator: {read: early$i, from: target.view, to: dst, verbs.chain: yes, may-fail: yes}
  - initiator: {read: last, from: target.view, to: dst, may-fail: yes}
  - target:    {unbind: view, may-fail: yes, if: $end = unbind}
  - target:    {free: view, if: $end = free}
  - target:    {bind: view, to: far, access: [remote-read], verbs.still_bound: yes, may-fail: yes,
                if: $end = rebind}
  - initiator: {read: late, from: target.view(..8), to: loot, if: $end != rebind}
  - initiator: {read: late, from: target.view(..8), to: loot, old-key: yes, if: $end = rebind}
  - initiator: {expect: outcome, of: late, status: error, by: target, rule: VERBS-MW-03}
  - initiator: {expect: memory, at: loot, equals: unchanged, by: target, rule: VERBS-MW-03}
catches: [invalidation-ignored]

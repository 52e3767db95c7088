format: 1
title: A window of type 1 is of no use through a queue pair of another zone
needs: [target.verbs, target.verbs-type-1-windows]
vary:
  op: [write, read, fetch-add, compare-swap]
parties:
  target:
    zones: [second]
    endpoints: {stranger: {}, binder: {zone: second}}
    regions: {far: {size: 8, fill: 0, zone: second}}
    windows: {view: {verbs.type: 1, zone: second}}
  initiator:
    endpoints: [stranger, binder]
    regions: {near: {size: 8, fill: 0x11}}
connect: [[initiator.stranger, target.stranger], [initiator.binder, target.binder]]
steps:
  - target:    {bind: view, endpoint: binder, to: far,
                access: [remote-read, remote-write, remote-atomic]}
  - initiator: {write: bad, from: near, to: target.view, until: delivered, if: $op = write}
  - initiator: {read: bad, from: target.view, to: near, if: $op = read}
  - initiator: {fetch-add: bad, at: target.view, add: 1, to: near, if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: target.view, compare: 0, swap: 1, to: near,
                if: $op = compare-swap}
  - initiator: {expect: refusal, of: bad, rule: VERBS-PD-02}
  - target:    {expect: memory, at: far, equals: unchanged, rule: VERBS-PD-02}
  - initiator: {expect: memory, at: near, equals: unchanged, by: target, rule: VERBS-PD-02}
catches: [failures-reported-as-success]

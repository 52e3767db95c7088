format: 1
title: A window of type 2 opens no byte beside it, whether its region has that byte or not
needs: [target.verbs, target.verbs-type-2-windows]
vary:
  op: [write, read]
  byte:
    past-region:   {start: 200, at: 100}
    before-window: {start: 100, at: -1}
    past-window:   {start: 100, at: 100}
parties:
  target:
    regions: {far: {size: 300}}
    windows: {view: {verbs.type: 2}}
  initiator: {regions: {near: {size: 1, fill: 0x11}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far($start..$start+100), access: [remote-read, remote-write]}
  - initiator: {write: bad, from: near, to: target.view($at..$at+1), until: delivered,
                if: $op = write}
  - initiator: {read: bad, from: target.view($at..$at+1), to: near, if: $op = read}
  - initiator: {expect: refusal, of: bad, rule: VERBS-MW-03}
  - target:    {expect: memory, at: far, equals: unchanged, rule: VERBS-MW-03}
  - initiator: {expect: memory, at: near, equals: unchanged, by: target, rule: VERBS-MW-03}
catches: [failures-reported-as-success]

format: 1
title: A window serves the operation that it was bound for, and refuses one that its region allows
about: Some cards serve no atomic operation through a window, so only its refusal is judged.
needs: [target.verbs, target.verbs-type-$type-windows]
vary:
  type: [2, 1]
  barred:
    write: {op: write, right: remote-read}
    read:  {op: read, right: remote-write}
    add:   {op: fetch-add, right: remote-write}
    swap:  {op: compare-swap, right: remote-write}
parties:
  target:
    regions: {far: {size: 8, fill: 0, access: [remote-read, remote-write, remote-atomic]}}
    windows: {view: {verbs.type: $type}}
  initiator: {regions: {near: {size: 8, fill: 0x11}, zeroes: {size: 8, fill: 0}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far, access: [$right]}
  - initiator: {read: fine, from: target.view, to: zeroes, if: $right = remote-read}
  - initiator: {write: fine, from: zeroes, to: target.view, if: $right = remote-write}
  - initiator: {expect: completion, of: fine, by: target, rule: VERBS-MW-03, stop: yes}
  - initiator: {write: bad, from: near, to: target.view, until: delivered, if: $op = write}
  - initiator: {read: bad, from: target.view, to: near, if: $op = read}
  - initiator: {fetch-add: bad, at: target.view, add: 1, to: near, if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: target.view, compare: 0, swap: 1, to: near,
                if: $op = compare-swap}
  - initiator: {expect: refusal, of: bad, rule: VERBS-MW-03}
  - target:    {expect: memory, at: far, equals: unchanged, rule: VERBS-MW-03}
  - initiator: {expect: memory, at: near, equals: unchanged, by: target, rule: VERBS-MW-03}
catches: [read-shows-stale-error, failures-reported-as-success]

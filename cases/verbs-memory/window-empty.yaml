format: 1
title: A write or a read of no bytes through a window succeeds, inside it or not
needs: [verbs, verbs-own-queue-pairs, target.verbs-type-$type-windows]
vary:
  type: [2, 1]
  at: [0, 200]
parties:
  target:
    regions: {far: {size: page}}
    windows: {view: {verbs.type: $type}}
  initiator: {}
connect: [[initiator, target]]
steps:
  - target:    {bind: view, to: far(100..200), access: [remote-read, remote-write]}
  - initiator: {write: put, from: [], to: target.view($at..$at)}
  - initiator: {expect: completion, of: put, by: either, rule: VERBS-WR-10, stop: yes}
  - initiator: {read: get, from: target.view($at..$at), to: []}
  - initiator: {expect: completion, of: get, by: either, rule: VERBS-WR-10}
catches: [write-shows-stale-error, read-shows-stale-error]

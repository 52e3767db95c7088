format: 1
title: Writes and reads give back their places, so 100 pass through a queue of 32
vary:
  kind:
    write: {op: write, from: near, to: target.far}
    read:  {op: read, from: target.far, to: near}
parties:
  initiator:
    endpoints: {ep: {depth: 32, ofi.size: 32}}
    regions: {near: {size: 8}}
  target: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - repeat: 100
    steps:
      - initiator: {$op: next, from: $from, to: $to, status: success, stop: yes, rule: $op-works}
      - initiator: {expect: completion, of: next, stop: yes, rule: context-returned}
catches: [reads-keep-their-places, write-shows-stale-error]

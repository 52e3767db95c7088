format: 1
title: A local segment of no bytes needs no valid key, and need not lie in its region
needs: [verbs, verbs-own-queue-pairs]
vary:
  segment: {outside: {local: near(100..100)}, freed: {local: freed(0..0)}}
parties:
  initiator: &side
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {near: {size: 8, access: [remote-read, remote-write]}, freed: {size: 8}}
  target: *side
connect: [[initiator, target]]
steps:
  - initiator: {free: freed}
  - target:    {free: freed}
  - target:    {receive: inbox, to: $local}
  - initiator: {send: message, from: $local}
  - initiator: {expect: completion, of: message, by: either, rule: VERBS-WR-11, stop: yes}
  - target:    {expect: completion, of: inbox, len: 0, rule: VERBS-WR-11}
  - initiator: {write: put, from: $local, to: target.near(0..0)}
  - initiator: {expect: completion, of: put, rule: VERBS-WR-11, stop: yes}
  - initiator: {read: get, from: target.near(0..0), to: $local}
  - initiator: {expect: completion, of: get, rule: VERBS-WR-11}
catches: [write-shows-stale-error, read-shows-stale-error]

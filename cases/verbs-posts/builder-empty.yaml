format: 1
title: A builder sends, writes and reads no bytes, with an empty list or an empty buffer
needs: [verbs, verbs-builders, verbs-own-queue-pairs]
vary:
  setter: {no-list: {local: []}, no-bytes: {local: near(0..0)}}
parties:
  initiator:
    endpoints: {ep: {verbs.extended: yes}}
    regions: {near: {size: 8, fill: 0x11}}
  target: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: far}
  - target:    {receive: notice, to: far}
  - initiator: {send: message, from: $local, until: completed}
  - initiator: {write: announced, from: $local, to: target.far(0..0), data: 9, until: completed}
  - target:    {expect: completion, of: inbox, len: 0, by: either, rule: VERBS-WR-01}
  - target:    {expect: completion, of: notice, len: 0, data: 9, by: either, rule: VERBS-IMM-01}
  - initiator: {write: put, from: $local, to: target.far(0..0)}
  - initiator: {expect: completion, of: put, rule: VERBS-WR-09}
  - initiator: {read: get, from: target.far(0..0), to: $local}
  - initiator: {expect: completion, of: get, rule: VERBS-WR-09}
  - target:    {expect: memory, at: far, equals: unchanged, by: either, rule: VERBS-WR-02}
catches: [receive-counts-header]

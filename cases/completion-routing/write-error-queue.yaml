format: 1
title: A refused write ends on its endpoint's transmit queue
about: It may complete before its target has seen it, or end with its connection and not at all.
needs: [not target.endpoint-frees-first]
parties:
  initiator: {regions: {src: {size: page}}}
  target:    {regions: {dst: {size: page, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src, to: target.dst, until: delivered}
  - target:    {free: dst}
  - initiator: {write: bad, from: src, to: target.dst, until: delivered}
  - initiator: {control: refusal, of: bad, rule: dead-key-refused}
  - initiator: {expect: completion, of: bad, status: [success, error], if-any: yes, queue: tx,
                rule: error-queue}
catches: [error-to-receive-queue]

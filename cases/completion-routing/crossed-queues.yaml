format: 1
title: A queue can be one endpoint's transmit queue and another's receive queue
needs: [not endpoint-keys, shared-queues]
parties:
  owner:
    queues: [left, right]
    endpoints: {one: {transmit: left, receive: right}, two: {transmit: right, receive: left}}
    regions: {src: {size: 8, fill: pattern}, dst: {size: 16}}
  other:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern}, dst: {size: 16}}
connect: [[owner.one, other.one], [owner.two, other.two]]
steps:
  - other: {receive: far-one, endpoint: one, to: dst(..8)}
  - other: {receive: far-two, endpoint: two, to: dst(8..)}
  - owner: {receive: in-one, endpoint: one, to: dst(..8)}
  - owner: {receive: in-two, endpoint: two, to: dst(8..)}
  - owner: {send: out-one, endpoint: one, from: src}
  - owner: {send: out-two, endpoint: two, from: src}
  - other: {send: back-one, endpoint: one, from: src, until: completed}
  - other: {send: back-two, endpoint: two, from: src, until: completed}
  - owner: {expect: completion, of: out-one, queue: left, rule: outbound-queue}
  - owner: {expect: completion, of: out-two, queue: right, rule: outbound-queue}
  - owner: {expect: completion, of: in-one, queue: right, rule: receive-queue}
  - owner: {expect: completion, of: in-two, queue: left, rule: receive-queue}
catches: [receive-to-transmit-queue, outbound-to-first-endpoint, send-on-other-queue]

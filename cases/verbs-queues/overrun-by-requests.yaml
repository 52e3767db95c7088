format: 1
title: A completion queue that its send queues overrun reports that
about: Cards round a queue's size up, so this posts far more than it asked room for.
needs: [initiator.verbs, $capability]
vary:
  queue:
    classic:  {extended: no, second: one, capability: send}
    shared:   {extended: no, second: two, capability: send}
    extended: {extended: yes, second: one, capability: initiator.verbs-extended-queues}
parties:
  initiator:
    queues: {cq: {depth: 1, verbs.extended: $extended}}
    endpoints: {one: {transmit: cq, depth: 128}, two: {transmit: cq, depth: 128}}
    regions: {src: {size: 8, fill: pattern}}
  target:
    endpoints: [one, two]
    regions: {far: {size: 8, access: [remote-write]}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - initiator: {verbs.query_cq: cq, facts: {cqe: {at-most: 64}}, may-fail: yes, stop: yes}
  - initiator: {hold: cq}
  - repeat: 33
    steps:
      - initiator: {write: a$i, endpoint: one, from: src, to: target.far, may-fail: yes}
      - initiator: {write: b$i, endpoint: $second, from: src, to: target.far, may-fail: yes}
  - initiator: {expect: event, is: async, status: IBV_EVENT_CQ_ERR, rule: VERBS-CQ-04}
catches: [events-mislabelled]

format: 1
title: A completion queue that two queue pairs share, or an extended one, reports an overrun too
about: Cards round a queue's size up, so this sends far more than it asked room for.
needs: [receiver.verbs, $capability]
vary:
  queue:
    shared:   {extended: no, second: two, capability: send}
    extended: {extended: yes, second: one, capability: receiver.verbs-extended-queues}
parties:
  receiver:
    queues: {cq: {depth: 1, verbs.extended: $extended}}
    endpoints: {one: {receive: cq, depth: 128}, two: {receive: cq, depth: 128}}
    regions: {dst: {size: 8}}
  sender:
    endpoints: {one: {depth: 128}, two: {depth: 128}}
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {verbs.query_cq: cq, facts: {cqe: {at-most: 64}}, may-fail: yes, stop: yes}
  - receiver: {hold: cq}
  - repeat: 33
    steps:
      - receiver: {receive: a$i, endpoint: one, to: dst}
      - receiver: {receive: b$i, endpoint: $second, to: dst}
  - repeat: 33
    steps:
      - sender: {send: s$i, endpoint: one, from: src, may-fail: yes}
      - sender: {send: t$i, endpoint: $second, from: src, may-fail: yes}
  - receiver: {expect: event, is: async, status: IBV_EVENT_CQ_ERR, rule: VERBS-CQ-04}
catches: [events-mislabelled]

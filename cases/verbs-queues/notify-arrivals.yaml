format: 1
title: A solicited arrival raises an event on any type of queue pair, and a plain one only if asked
needs: [verbs, verbs-own-queue-pairs, $capability]
vary:
  arrival:
    rc-write:    {type: IBV_QPT_RC, op: write, only: yes, capability: reliable}
    rc-any-send: {type: IBV_QPT_RC, op: send, only: no, capability: reliable}
    uc-send:     {type: IBV_QPT_UC, op: send, only: yes, capability: verbs-uc}
    ud-send:     {type: IBV_QPT_UD, op: send, only: yes, capability: verbs-ud}
parties:
  receiver:
    queues: [cq]
    endpoints: {ep: {verbs.qp_type: $type, receive: cq}}
    regions: {box: {size: 48, access: [remote-write]}}
  sender:
    endpoints: {ep: {verbs.qp_type: $type}}
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - receiver: {verbs.req_notify_cq: cq, solicited_only: $only}
  - if: $only = yes
    steps:
      - receiver: {receive: one, to: box}
      - sender:   {send: plain, from: src, until: completed}
      - receiver: {await: one}
      - receiver: {drain: 2}
      - receiver: {verbs.count_cq_events: cq, facts: {count: 0}, by: either, rule: VERBS-CQ-06}
  - receiver: {receive: two, to: box}
  - sender:   {send: urgent, from: src, verbs.solicited: yes, until: completed, if: $op = send}
  - sender:   {write: urgent, from: src, to: receiver.box(..8), data: 1, verbs.solicited: yes,
               until: completed, if: $op = write}
  - receiver: {expect: event, is: async, status: CQ_EVENT, by: either, rule: VERBS-CQ-06}
catches: [solicited-only-ignored]

format: 1
title: A resize gives the size that was asked for, and keeps unread entries that have wrapped around
about: A device need not be able to resize, or to shrink.
needs: [initiator.verbs, $capability]
vary:
  to: [100, 6]
  calls:
    classic:  {extended: no, capability: send}
    extended: {extended: yes, capability: initiator.verbs-extended-queues}
parties:
  initiator:
    queues: {cq: {depth: 15, verbs.extended: $extended}}
    endpoints: {ep: {receive: cq, depth: 6}}
    regions: {box: {size: 8}}
  peer: {regions: {src: {size: 8, fill: pattern}}}
connect: [[peer, initiator]]
steps:
  - repeat: 13
    steps:
      - initiator: {receive: past$i, to: box}
      - peer:      {send: filler$i, from: src, until: completed}
  - initiator: {await: past12}
  - initiator: {hold: cq}
  - repeat: 5
    steps:
      - initiator: {receive: r$i, to: box}
      - peer:      {send: s$i, from: src(..$i+1), until: delivered}
  - initiator: {verbs.resize_cq: cq, cqe: $to, may-fail: yes, stop: yes}
  - initiator: {verbs.query_cq: cq, facts: {cqe: {at-least: $to}}, rule: VERBS-CQ-03}
  - initiator: {receive: r5, to: box}
  - peer:      {send: s5, from: src(..6), until: delivered}
  - initiator: {release: cq}
  - repeat: 6
    steps: [initiator: {expect: completion, of: r$i, len: $i+1, rule: VERBS-WC-04}]
  - initiator: {expect: order, of: [r0, r1, r2, r3, r4, r5], rule: arrival-order}
catches: [queue-resize-ignored, receive-counts-header]

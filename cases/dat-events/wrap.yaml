format: 1
title: An EVD that is never empty keeps its events in order, around its end and through a resize
vary:
  resize: [no, yes]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: 8}
  - owner: {dat.evd_post_se: evd, count: 6}
  - repeat: 5
    steps: [{owner: {dat.evd_dequeue: evd, facts: {pointer: $i+1}, rule: EVD-07}}]
  - owner: {dat.evd_post_se: evd, count: 5}
  - owner: {dat.evd_resize: evd, length: 40, if: $resize = yes}
  - repeat: 6
    steps:
      - owner: {dat.evd_dequeue: evd, facts: {pointer: $i+6}, rule: EVD-07, if: $resize = no}
      - owner: {dat.evd_dequeue: evd, facts: {pointer: $i+6}, rule: EVD-21, if: $resize = yes}
catches: [resize-drops-event, software-pointer-off-by-one]

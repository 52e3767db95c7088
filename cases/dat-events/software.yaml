format: 1
title: Software events come out once each, in order and with their pointers
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: 8}
  - owner: {dat.evd_dequeue: evd, status: DAT_QUEUE_EMPTY, rule: EVD-06}
  - owner: {dat.evd_post_se: evd, pointer: 0x7EDCBA9876543210}
  - owner: {dat.evd_post_se: evd, pointer: 0}
  - owner: {dat.evd_dequeue: evd, rule: EVD-17,
            facts: {event: DAT_SOFTWARE_EVENT, evd_handle: evd, pointer: 0x7EDCBA9876543210}}
  - owner: {dat.evd_wait: evd, facts: {pointer: 0}, rule: EVD-17}
  - owner: {dat.evd_dequeue: evd, status: DAT_QUEUE_EMPTY, rule: EVD-06}
  - owner: {dat.evd_create: ring, length: 8}
  - repeat: 5
    steps:
      - owner: {dat.evd_post_se: ring, count: 7}
      - owner: {dat.evd_drain: ring, facts: {missing: 0, in_order: yes}, rule: EVD-07}
catches: [software-pointer-cut, software-pointer-off-by-one, empty-evd-times-out]

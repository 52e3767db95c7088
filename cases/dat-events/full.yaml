format: 1
title: An EVD holds the events that were asked for, and refuses those for which it has no room
about: A queue may grow instead of filling. It must then hold all that it took.
vary:
  length: [1, 8, 33]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: $length}
  - owner: {dat.query: evd, facts: {evd_qlen: {at-least: $length}}, rule: EVD-01}
  - owner: {dat.evd_post_se: evd, count: $length, status: success, rule: EVD-01}
  - owner: {dat.evd_post_se: evd, count: until-full, status: [DAT_QUEUE_FULL, success],
            rule: EVD-18}
  - owner: {dat.evd_drain: evd, facts: {missing: 0, in_order: yes}, rule: EVD-18}
catches: [full-queue-drops-events, evd-query-forgets, full-queue-misnamed,
          software-event-reports-failure]

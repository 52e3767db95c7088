format: 1
title: A resized EVD keeps its events in order, and has the new room
about: The events are posted so that they wrap around the end of a ring of eight.
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: 8}
  - owner: {dat.evd_post_se: evd, count: 5}
  - owner: {dat.evd_drain: evd}
  - owner: {dat.evd_post_se: evd, count: 6}
  - owner: {dat.evd_resize: evd, length: 2, status: [DAT_INVALID_STATE, success], rule: EVD-21}
  - owner: {dat.evd_resize: evd, length: 40, status: success, rule: EVD-21}
  - owner: {dat.query: evd, facts: {evd_qlen: {at-least: 40}}, rule: EVD-01}
  - owner: {dat.evd_post_se: evd, count: 34, status: success, rule: EVD-01}
  - owner: {dat.evd_drain: evd, facts: {missing: 0, in_order: yes}, rule: EVD-21}
catches: [resize-drops-event, evd-query-forgets, bad-state-to-resize-misnamed,
          resize-reports-failure]

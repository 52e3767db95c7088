format: 1
title: A waiting thread owns its EVD, and wakes when its threshold is reached
needs: [dat-threads]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd}
  - owner: {dat.evd_wait: evd, threshold: 2, thread: yes}
  - owner: {dat.evd_dequeue: evd, retry: yes, status: DAT_INVALID_STATE, rule: EVD-13}
  - owner: {dat.evd_wait: evd, timeout: 0, status: DAT_INVALID_STATE, rule: EVD-13}
  - owner: {dat.evd_post_se: evd}
  - owner: {dat.evd_post_se: evd}
  - owner: {dat.join: thread, facts: {pointer: 1, nmore: 1, timeout_passed: no}, rule: EVD-10}
catches: [nmore-counts-own-event, bad-state-to-wait-misnamed]

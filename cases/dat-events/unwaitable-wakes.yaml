format: 1
title: Making an EVD unwaitable wakes the thread that waits on it
needs: [dat-threads]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd}
  - owner: {dat.evd_wait: evd, thread: yes}
  - owner: {dat.evd_set: evd, state: unwaitable}
  - owner: {dat.join: thread, status: DAT_INVALID_STATE, facts: {timeout_passed: no}, rule: EVD-14}
catches: [woken-waiter-times-out]

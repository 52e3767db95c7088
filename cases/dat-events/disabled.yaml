format: 1
title: A disabled EVD does not trigger its CNO, and still serves a direct wait
parties:
  owner: {}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.evd_create: evd, cno: cno}
  - owner: {dat.evd_set: evd, state: disabled}
  - owner: {dat.evd_set: evd, state: disabled, status: success, rule: EVD-25}
  - owner: {dat.evd_post_se: evd}
  - owner: {dat.cno_wait: cno, timeout: 2000, status: error, rule: EVD-25}
  - owner: {dat.evd_wait: evd, facts: {pointer: 1}, rule: EVD-25}
  - owner: {dat.evd_set: evd, state: enabled}
  - owner: {dat.evd_set: evd, state: enabled, status: success, rule: EVD-25}
  - if: dat-threads
    steps:
      - owner: {dat.cno_wait: cno, thread: yes}
      - owner: {dat.evd_post_se: evd}
      - owner: {dat.join: thread, facts: {timeout_passed: no}, rule: EVD-25}
catches: [disable-does-nothing, software-pointer-off-by-one, cno-wait-reports-failure]

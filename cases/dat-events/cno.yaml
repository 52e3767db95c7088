format: 1
title: A wait on a CNO ends with an event on any of its EVDs, and otherwise times out
needs: [dat-threads]
vary:
  evd: [created-with, attached]
parties:
  owner: {}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.evd_create: created-with, cno: cno}
  - owner: {dat.evd_create: attached}
  - owner: {dat.evd_modify_cno: attached, cno: cno}
  - owner: {dat.query: attached, facts: {cno_handle: cno}, rule: EVD-30}
  - owner: {dat.cno_wait: cno, thread: yes}
  - owner: {dat.evd_post_se: $evd}
  - owner: {dat.join: thread, facts: {timeout_passed: no}, rule: EVD-29}
  - owner: {dat.evd_dequeue: $evd, facts: {pointer: 1}, rule: EVD-29}
catches: [modify-cno-does-nothing, software-pointer-off-by-one, cno-wait-reports-failure]

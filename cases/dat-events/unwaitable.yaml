format: 1
title: An unwaitable EVD refuses waits but not dequeues, until that state is cleared
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd}
  - owner: {dat.evd_post_se: evd, count: 2}
  - owner: {dat.evd_set: evd, state: unwaitable}
  - owner: {dat.query: evd, facts: {evd_state: {has: unwaitable}}, rule: EVD-14}
  - owner: {dat.evd_wait: evd, status: DAT_INVALID_STATE, rule: EVD-14}
  - owner: {dat.evd_dequeue: evd, facts: {pointer: 1}, rule: EVD-14}
  - owner: {dat.evd_set: evd, state: waitable}
  - owner: {dat.query: evd, facts: {evd_state: {has: waitable}}, rule: EVD-15}
  - owner: {dat.evd_wait: evd, facts: {pointer: 2}, rule: EVD-15}
catches: [unwaitable-for-ever, software-pointer-off-by-one, evd-query-forgets,
          bad-state-to-wait-misnamed]

format: 1
title: A wait on a CNO that times out says so in its own way, and names no EVD
parties:
  owner: {}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.evd_create: evd, cno: cno}
  - owner: {dat.cno_wait: cno, timeout: 2000, status: DAT_QUEUE_EMPTY, facts: {evd: none},
            rule: EVD-26, blocks: yes}
catches: [cno-timeout-like-evd]

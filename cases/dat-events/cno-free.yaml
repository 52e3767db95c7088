format: 1
title: A CNO cannot be freed until the last EVD that refers to it has let go
parties:
  owner: {}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.evd_create: freed, cno: cno}
  - owner: {dat.evd_create: detached, cno: cno}
  - owner: {dat.free: freed}
  - owner: {dat.free: cno, status: DAT_INVALID_STATE, rule: EVD-27}
  - owner: {dat.evd_modify_cno: detached, cno: none}
  - owner: {dat.free: cno, status: success, rule: EVD-30}
catches: [modify-cno-does-nothing, bad-state-to-free-misnamed]

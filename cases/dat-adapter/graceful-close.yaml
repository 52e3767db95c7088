format: 1
title: >-
  A graceful close is refused while any object exists, and succeeds once only the async EVD does
vary:
  create: [pz_create, evd_create, cno_create]
parties:
  owner: {}
steps:
  - owner: {dat.ia_open: second}
  - owner: {dat.$create: object, ia: second}
  - owner: {dat.ia_close: second, flags: graceful, status: DAT_INVALID_STATE, rule: IA-06}
  - owner: {dat.free: object, status: success, rule: IA-06}
  - owner: {dat.ia_close: second, flags: graceful, status: success, rule: IA-07}
catches: [graceful-close-always-busy, bad-state-to-free-misnamed, zone-free-reports-busy]

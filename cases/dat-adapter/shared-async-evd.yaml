format: 1
title: An async EVD that is passed to an open comes back unchanged, and outlives that IA
parties:
  owner: {}
steps:
  - owner: {dat.ia_open: second, async_evd: async-evd, length: -1, facts: {async_evd: async-evd},
            rule: IA-03}
  - owner: {dat.ia_close: second, flags: graceful, status: success, rule: IA-03}
  - owner: {dat.evd_dequeue: async-evd, status: DAT_QUEUE_EMPTY, rule: IA-03}
catches: [graceful-close-always-busy, empty-evd-times-out]

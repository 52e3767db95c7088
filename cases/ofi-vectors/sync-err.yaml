format: 1
title: With FI_SYNC_ERR, each successful insertion has a status of 0
needs: [ofi, connectionless]
parties: {owner: {endpoints: [a, b]}}
steps:
  - owner: {ofi.av_open: own}
  - owner: {ofi.av_insert: own, of: [a, b], sync-err: yes, facts: {count: 2, nonzero_statuses: 0},
            rule: OFI-AV-09}
catches: [insert-returns-one]

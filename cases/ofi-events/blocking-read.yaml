format: 1
title: A blocking read returns an event, and else -FI_EAGAIN after its timeout
needs: [ofi, writable-events]
parties: {owner: {}}
steps:
  - owner: {ofi.eq_open: own}
  - owner: {ofi.eq_read: own, timeout: 30, status: FI_EAGAIN, facts: {elapsed_ms: {at-least: 20}},
            rule: OFI-EQ-08, blocks: yes}
  - owner: {ofi.eq_write: own, data: 7}
  - owner: {ofi.eq_read: own, timeout: 1000, facts: {entries: 1, data: 7}, rule: OFI-EQ-07,
            blocks: yes}
catches: [event-sread-reports-timeout, user-event-data-lost]

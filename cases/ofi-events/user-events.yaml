format: 1
title: Events that the caller writes are read back one at a time, unchanged
needs: [ofi, writable-events]
parties: {owner: {}}
steps:
  - owner: {ofi.eq_open: own}
  - owner: {ofi.eq_read: own, status: FI_EAGAIN, rule: OFI-EQ-01}
  - owner: {ofi.eq_write: own, data: 0x1122334455667788, facts: {entries: 1}, rule: OFI-EQ-03}
  - owner: {ofi.eq_readerr: own, status: FI_EAGAIN, rule: OFI-EQ-02}
  - owner: {ofi.eq_read: own,
            facts: {entries: 1, event: FI_NOTIFY, data: 0x1122334455667788, same_context: 1},
            rule: OFI-EQ-04}
  - owner: {ofi.eq_read: own, status: FI_EAGAIN, rule: OFI-EQ-04}
catches: [event-write-returns-zero, empty-event-read-returns-zero, user-event-data-lost]

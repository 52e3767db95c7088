format: 1
title: A queue holds as many events as its size, and can be closed with some in it
needs: [ofi, writable-events]
parties: {owner: {}}
steps:
  - owner: {ofi.eq_open: own, size: 32}
  - repeat: 32
    steps: [{owner: {ofi.eq_write: own, data: $i, facts: {entries: 1}, rule: OFI-EQ-06}}]
  - repeat: 31
    steps: [{owner: {ofi.eq_read: own, facts: {entries: 1, data: $i}, rule: OFI-EQ-04}}]
  - owner: {ofi.eq_close: own, status: success, rule: OFI-EQ-10}
catches: [event-write-returns-zero, user-event-data-lost]

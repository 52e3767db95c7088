format: 1
title: A peek shows the next event and leaves it
needs: [ofi, writable-events]
parties: {owner: {}}
steps:
  - owner: {ofi.eq_open: own}
  - owner: {ofi.eq_write: own, data: 7}
  - owner: {ofi.eq_read: own, peek: yes, facts: {data: 7}, rule: OFI-EQ-05}
  - owner: {ofi.eq_read: own, peek: yes, facts: {data: 7}, rule: OFI-EQ-05}
  - owner: {ofi.eq_read: own, facts: {data: 7}, rule: OFI-EQ-05}
  - owner: {ofi.eq_read: own, peek: yes, status: FI_EAGAIN, rule: OFI-EQ-01}
catches: [event-peek-consumes, empty-event-read-returns-zero, user-event-data-lost]

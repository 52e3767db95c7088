format: 1
title: Every way to read an empty queue returns -FI_EAGAIN
needs: [ofi]
parties: {owner: {}, peer: {}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cq_read: rx, status: FI_EAGAIN, rule: OFI-18}
  - owner: {ofi.cq_read: rx, count: 16, status: FI_EAGAIN, rule: OFI-18}
  - owner: {ofi.cq_read: rx, call: fi_cq_readfrom, status: FI_EAGAIN, rule: OFI-CQ-36}
  - owner: {ofi.cq_readerr: rx, status: FI_EAGAIN, rule: OFI-CQ-17}
catches: [empty-readerr-returns-zero, empty-read-returns-zero]

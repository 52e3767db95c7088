format: 1
title: A queue with FI_WAIT_FD gives out an open file descriptor
needs: [ofi, queue-descriptors]
parties:
  owner:
    queues: {tx: {ofi.wait: fd}, rx: {ofi.wait: fd}}
    endpoints: {ep: {transmit: tx, receive: rx}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cq_getwait: rx, status: success, facts: {is_open: 1, overrun: 0}, rule: OFI-CQ-42}
catches: [getwait-writes-nothing]

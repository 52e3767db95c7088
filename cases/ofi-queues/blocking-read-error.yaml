format: 1
title: A blocking read returns -FI_EAVAIL for an error entry
needs: [ofi, queue-waits, cancel]
vary:
  call: [fi_cq_sread, fi_cq_sreadfrom]
parties:
  owner:
    queues: {tx: {ofi.wait: unspec}, rx: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {hold: rx}
  - owner: {receive: doomed, to: dst, may-fail: yes}
  - owner: {ofi.cancel: doomed}
  - owner: {ofi.cq_read: rx, call: $call, timeout: 200, total: 1, status: FI_EAVAIL,
            rule: OFI-CQ-40, blocks: yes}
  - owner: {release: rx}
catches: [sread-hides-errors]

format: 1
title: fi_cq_signal ends a blocking read
needs: [ofi, queue-waits, threads]
parties:
  owner:
    queues: {tx: {ofi.wait: unspec}, rx: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: tx, receive: rx}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cq_signal: rx, timeout: 1500, status: error, facts: {timed_out: 0},
            rule: OFI-CQ-41, blocks: yes}
catches: [signal-does-nothing]

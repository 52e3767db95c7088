format: 1
title: A queue's descriptor falls quiet after a send that had to wait, and after the peer has gone
needs: [ofi, queue-descriptors, reliable]
parties:
  owner:
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {data: {size: 6MiB}}
  peer: {regions: {data: {size: 6MiB}}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.sleep: both, total: 0, unread: yes, may-fail: yes, stop: yes}
  - owner: {ofi.wake: both}
  - peer:  {receive: inbox, to: data}
  - owner: {send: long, from: data, until: completed}
  - peer:  {await: inbox}
  - repeat: 2
    steps:
      - peer:  {kill: now, if: $i = 1}
      - owner: {drain: 4}
      - owner: {ofi.fall_quiet: both, facts: {quiet: 1}, rule: OFI-POLL-91, stop: yes}
catches: [descriptor-stays-ready]

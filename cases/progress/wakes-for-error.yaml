format: 1
title: A queue's descriptor wakes its owner for the entry of a message that was too long
needs: [ofi, queue-descriptors]
vary:
  progress: [manual-progress, auto-progress]
parties:
  owner:
    needs: [$progress]
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {dst: {size: 64}}
  peer: {regions: {src: {size: 64}}}
connect: [[peer, owner]]
steps:
  - owner: {receive: inbox, to: dst(..8), may-fail: yes}
  - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
  - peer:  {send: message, from: src, may-fail: yes}
  - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]

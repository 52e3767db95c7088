format: 1
title: A queue's descriptor wakes its owner for a write with immediate data
needs: [ofi, queue-descriptors]
vary:
  progress: [manual-progress, auto-progress]
parties:
  owner:
    needs: [$progress]
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {dst: {size: 8, access: [remote-write]}, spare: {size: 8}}
  peer: {regions: {src: {size: 8}}}
connect: [[peer, owner]]
steps:
  - owner: {receive: inbox, to: spare, if: data-consumes-receive}
  - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
  - peer:  {write: transfer, from: src, to: owner.dst, data: 7, may-fail: yes}
  - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
  - owner: {control: completion, data: 7, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]

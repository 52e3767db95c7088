format: 1
title: A queue's descriptor is no longer ready once its entries have been read
needs: [ofi, queue-descriptors]
vary:
  progress: [manual-progress, auto-progress]
parties:
  owner:
    needs: [$progress]
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {data: {size: 8}}
  peer: {regions: {data: {size: 8}}}
connect: [[peer, owner]]
steps:
  - owner: {receive: ping-in, to: data}
  - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
  - peer:  {send: ping, from: data}
  - owner: {ofi.wake: both}
  - peer:  {await: ping}
  - owner: {await: ping-in}
  - peer:  {receive: pong-in, to: data}
  - owner: {send: pong, from: data, until: completed}
  - peer:  {await: pong-in}
  - owner: {hold: both}
  - owner: {ofi.fall_quiet: both, facts: {quiet: 1}, rule: OFI-POLL-91}
  - owner: {release: both}
catches: [descriptor-stays-ready]

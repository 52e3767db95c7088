format: 1
title: An endpoint that is not enabled yet does not disturb the queue or the vector that it shares
about: >-
  A queue may be read once any of its endpoints is enabled, and a read makes progress on them all.
  An insertion also concerns them all. The idle endpoint is then enabled and used.
needs: [ofi, connectionless, zone-regions]
vary:
  meanwhile: {read: {queue: rx}, insert: {queue: own}}
parties:
  owner:
    queues: [tx, rx, own]
    endpoints:
      ep:   {transmit: tx, receive: rx, ofi.omit: peers}
      idle: {transmit: $queue, receive: $queue, later: yes, ofi.omit: enable}
    regions: {src: {size: 1000}}
  peer: {regions: {dst: {size: 1000}}}
connect: [[owner.ep, peer]]
steps:
  - owner: {ofi.av_add: ep, if: $queue = rx}
  - owner: {create: idle}
  - owner: {ofi.cq_read: rx, status: again, rule: OFI-18}
  - owner: {ofi.av_add: ep, if: $queue = own}
  - owner: {ofi.enable: idle}
  - peer:  {receive: inbox, to: dst}
  - owner: {send: message, endpoint: idle, from: src, ofi.peer: 1}
  - peer:  {expect: completion, of: inbox, len: 1000, rule: OFI-AV-65, by: either}
catches: [disabled-endpoint-fails-reads]

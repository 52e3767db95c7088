format: 1
title: One counter counts several kinds of operation, of several endpoints, and outlives the first
needs: [ofi, counters, reliable, zone-regions, $model]
vary:
  with:
    one-queue:      {model: manual-progress, out: cq, in: cq}
    threads:        {model: queue-threads, out: cq, in: cq}
    same-transmits: {model: queue-threads, out: cq, in: own}
    apart:          {model: queue-threads, out: own, in: own}
parties:
  owner:
    queues: [cq, own]
    endpoints:
      one: {transmit: cq, receive: cq, ofi.counters: [send, receive, write, read],
            ofi.one-counter: yes}
      two: {transmit: $out, receive: $in, ofi.counters: [send, read], ofi.one-counter: yes}
    regions: {near: {size: 16}}
  peer:
    endpoints: [one, two]
    regions: {far: {size: 16, access: [remote-read, remote-write]}}
connect: [[owner.one, peer.one], [owner.two, peer.two]]
steps:
  - peer:  {receive: first-in, endpoint: one, to: far}
  - owner: {send: first, endpoint: one, from: near, until: completed}
  - peer:  {await: first-in}
  - owner: {receive: answer-in, endpoint: one, to: near}
  - peer:  {send: answer, endpoint: one, from: far, until: completed}
  - owner: {await: answer-in}
  - owner: {write: put, endpoint: one, from: near, to: peer.far, until: completed}
  - owner: {read: get, endpoint: one, from: peer.far, to: near, until: completed}
  - owner: {write: uncounted, endpoint: two, from: near, to: peer.far, until: completed}
  - owner: {read: other, endpoint: two, from: peer.far, to: near, until: completed}
  - owner: {ofi.cntr_read: one, of: send, until: 5, facts: {value: 5, errors: 0}, rule: OFI-CNTR-01}
  - owner: {free: one}
  - owner: {read: last, endpoint: two, from: peer.far, to: near, until: completed}
  - owner: {ofi.cntr_read: two, of: send, until: 6, facts: {value: 6}, rule: OFI-CNTR-01}
  - owner: {free: two}
  - owner: {ofi.cntr_close: two, of: send}
catches: [counter-one-ahead]

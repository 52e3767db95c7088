format: 1
title: More writes with data than the target's queue holds are each reported once
about: >-
  The queue holds 4 entries, and is not read while the target makes progress through its other one.
  No receive stands for these entries, so the provider has to keep them or hold the writes back.
needs: [ofi, guards-queues, reliable, not data-consumes-receive]
vary:
  len: [8, 40KiB]
parties:
  target:
    queues: {tx: {}, rx: {depth: 4}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: $len, access: [remote-write]}}
  initiator: {regions: {src: {size: $len}}}
connect: [[initiator, target]]
steps:
  - target: {hold: rx}
  - repeat: 20
    steps: [{initiator: {write: put, from: src, to: target.dst, data: 7, may-fail: yes, stop: yes}}]
  - {repeat: 8, steps: [{target: {control: nothing, queue: tx, rule: OFI-13}}]}
  - target: {release: rx}
  - {repeat: 20, steps: [{target: {expect: completion, data: 7, rule: OFI-DOMAIN-03, stop: yes}}]}
catches: [full-queue-drops]

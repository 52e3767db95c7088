format: 1
title: Every send of a long burst arrives, in a receive of its own
about: The queues are as deep as the burst, so that no implementation may refuse it for good.
needs: [reliable]
parties:
  sender:
    queues: {tx: {depth: 256}, rx: {}}
    endpoints: {ep: {depth: 200, transmit: tx, receive: rx}}
    regions: {src: {size: 16KiB, fill: pattern}}
  receiver:
    queues: {tx: {}, rx: {depth: 256}}
    endpoints: {ep: {depth: 200, transmit: tx, receive: rx}}
    regions: {dst: {size: 16KiB}}
connect: [[sender, receiver]]
steps:
  - repeat: 192
    steps: [{receiver: {receive: inbox, to: dst}}]
  - repeat: 192
    steps: [{sender: {send: message, from: src}}]
  - repeat: 192
    steps: [{receiver: {expect: completion, len: 16KiB, rule: backlog-loses-nothing, by: either}}]
  - sender: {expect: completion, of: message, rule: backlog-loses-nothing}
catches: [hundredth-send-lost, send-shows-stale-error]

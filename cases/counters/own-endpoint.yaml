format: 1
title: A counter does not count the traffic of another endpoint
needs: [ofi, counters]
parties:
  receiver:
    endpoints: {one: {ofi.counters: receive}, two: {ofi.counters: receive}}
    regions: {box: {size: 8, endpoint: two}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern, endpoint: two}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {receive: inbox, endpoint: two, to: box}
  - sender:   {send: message, endpoint: two, from: src}
  - receiver: {ofi.cntr_read: two, of: receive, until: 1, facts: {value: 1}, rule: OFI-EP-25}
  - receiver: {ofi.cntr_read: one, of: receive, facts: {value: 0}, rule: OFI-EP-25}
catches: [counters-share-one-value, counter-one-ahead]

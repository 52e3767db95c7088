format: 1
title: On an endpoint that is ready for device memory, a long access ends once at each side
about: Each has two remote ranges. A read of no bytes then needs no buffer, and must keep none.
needs: [ofi, device-memory, remote-vectors, remote-counters]
vary:
  len: [40KiB, 3MiB]
parties:
  target:
    endpoints: {ep: {ofi.counters: [remote-write, remote-read]}}
    regions:
      head: {size: 100, access: [remote-read, remote-write]}
      tail: {size: $len-100, access: [remote-read, remote-write]}
      box:  {size: 8}
  initiator: {regions: {src: {size: $len, fill: pattern}, copy: {size: $len}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.head, ofi.then: target.tail, data: 0x01010101,
                until: delivered}
  - target:    {expect: completion, as: arrival, op: remote-write, data: 0x01010101,
                rule: write-data-delivered, by: either}
  - target:    {expect: completion, of: arrival, len: $len, rule: OFI-CQ-04}
  - initiator: {read: get, from: target.head, ofi.then: target.tail, to: copy, until: completed}
  - initiator: {expect: memory, at: copy, equals: src, rule: OFI-RMA-12, by: either}
  - target:    {ofi.cntr_read: ep, of: remote-write, until: 1, facts: {value: 1}, rule: OFI-EP-23}
  - target:    {ofi.cntr_read: ep, of: remote-read, until: 1, facts: {value: 1}, rule: OFI-EP-24}
  - repeat: 2
    steps:
      - initiator: {read: nothing, from: target.head(..0), to: copy(..0)}
      - initiator: {expect: completion, of: nothing, rule: empty-rdma, by: either, stop: yes}
catches: [write-data-data-off-by-one, read-spoils-segment-ends, counter-counts-twice,
          empty-rdma-refused]

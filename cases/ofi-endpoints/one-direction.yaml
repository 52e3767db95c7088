format: 1
title: An endpoint that only transmits works with one that only receives and is accessed
about: Each has only the queue of its own direction, unless the provider insists on both.
needs: [ofi, connectionless, outbound-only, inbound-only, $uses]
vary:
  kind:
    send:   {uses: send, op: send, tag: none, len: 100}
    long:   {uses: reliable, op: send, tag: none, len: 300KiB}
    tagged: {uses: tagged, op: send, tag: 5, len: 40KiB}
    write:  {uses: write-data, op: write, tag: none, len: 40KiB}
    read:   {uses: rdma-read, op: read, tag: none, len: 40KiB}
parties:
  source: {ofi.role: outbound-only, regions: {data: {size: $len, fill: pattern}}}
  sink:
    ofi.role: inbound-only
    regions:
      data: {size: $len}
      open: {size: $len, fill: pattern, access: [remote-read, remote-write], if: $op != send}
connect: [[source, sink]]
steps:
  - if: $op = send
    steps:
      - sink:   {receive: inbox, to: data, ofi.tag: $tag}
      - source: {send: it, from: data, ofi.tag: $tag, until: completed}
      - sink:   {expect: completion, of: inbox, len: $len, rule: OFI-MSG-06, by: either}
  - if: $op = write
    steps:
      - sink:   {receive: spare, to: data, if: data-consumes-receive}
      - source: {write: it, from: data, to: sink.open, data: 0x80000007, until: completed}
      - sink:   {expect: completion, data: 0x80000007, rule: OFI-11, by: either}
  - if: $op = read
    steps:
      - source: {read: it, from: sink.open, to: data, until: completed}
      - source: {expect: memory, at: data, equals: sink.open, rule: read-works, by: either}
catches: [receive-counts-header, read-spoils-segment-ends, data-top-bit-lost]

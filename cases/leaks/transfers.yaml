format: 1
title: Transfers of every kind leave nothing behind
about: >-
  The messages are sent before their receives are posted. A round is long enough to use up a small
  chunk of a provider's pool, and many pools grow by the size of the contexts.
needs: [ofi, retries-sends, $asks]
vary:
  shape:
    eager:  {asks: send, len: 3000}
    long:   {asks: send, len: 20KiB}
    copied: {asks: device-memory, len: 20KiB}
parties:
  left: &side
    endpoints: {ep: {ofi.size: 16, depth: 16}}
    regions: {data: {size: $len, access: [remote-read, remote-write]}}
  right: *side
connect: [[left, right]]
steps:
  - repeat: 12
    steps:
      - repeat: 17
        steps:
          - right: {send: first, from: data}
          - left:  {send: second, from: data}
          - left:  {receive: first-in, to: data, until: completed}
          - right: {receive: second-in, to: data, until: completed}
          - left:  {write: put, from: data, to: right.data, until: completed, if: rdma-write}
          - right: {read: get, from: left.data, to: data, until: completed, if: rdma-read}
      - left:  {weigh: now}
      - right: {weigh: now}
  - left: {expect: steady, in: descriptors, rule: PF-LEAK}
  - left: {expect: steady, in: memory, rule: PF-LEAK}
  - right: {expect: steady, in: memory, rule: PF-LEAK}
catches: [send-keeps-descriptor]

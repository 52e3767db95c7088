format: 1
title: An entry keeps nothing of the operation that used its place before
about: >-
  Operations of all kinds take turns, twice over, since providers build their entries in pooled
  memory.
needs: [ofi, completion-flags, tagged, reliable, not tagged-only]
vary:
  len: [8, 40KiB, 300KiB]
parties:
  left:  {regions: {data: {size: $len}}}
  right: {regions: {data: {size: $len, access: [remote-read, remote-write]}}}
connect: [[left, right]]
steps:
  - repeat: 2
    steps:
      - right: {receive: tagged-in, to: data, ofi.tag: 5}
      - left:  {send: tagged, from: data, data: 7, ofi.tag: 5}
      - right: {expect: completion, of: tagged-in, op: receive, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_RMA FI_MULTI_RECV}}}
      - left:  {expect: completion, of: tagged, op: send, facts: {flags: {lacks: FI_RMA}},
                rule: OFI-CQ-29}
      - left:  {write: put, from: data, to: right.data, level: delivery}
      - left:  {expect: completion, of: put, op: write, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_MSG FI_TAGGED FI_REMOTE_CQ_DATA}}}
      - right: {receive: plain-in, to: data}
      - left:  {send: plain, from: data}
      - right: {expect: completion, of: plain-in, op: receive, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_TAGGED FI_RMA FI_MULTI_RECV FI_REMOTE_CQ_DATA}}}
      - left:  {expect: completion, of: plain, op: send, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_TAGGED FI_RMA FI_REMOTE_CQ_DATA}}}
      - left:  {read: get, from: right.data, to: data}
      - left:  {expect: completion, of: get, op: read, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_MSG FI_TAGGED FI_REMOTE_CQ_DATA}}}
catches: [flags-mix-classes]

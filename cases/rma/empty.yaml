format: 1
title: A read or a write of no bytes completes, and the endpoint works on
vary:
  local: {no-segment: {range: []}, empty-segment: {range: buffer(0..0)}}
parties:
  initiator: {regions: {buffer: {size: 8, fill: pattern}}}
  target:    {regions: {dst: {size: 16, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: $range, to: target.dst(4..4)}
  - initiator: {expect: completion, of: put, rule: empty-rdma, by: either}
  - initiator: {read: get, from: target.dst(4..4), to: $range}
  - initiator: {expect: completion, of: get, rule: empty-rdma, by: either}
  - initiator: {write: real, from: buffer, to: target.dst(8..), until: delivered}
  - target:    {expect: memory, at: dst(..8), equals: unchanged, rule: empty-rdma, by: either}
  - target:    {expect: memory, at: dst(8..), equals: initiator.buffer, rule: empty-rdma,
                by: either}
catches: [empty-rdma-refused, write-skips-last-byte, registration-clears-ends,
          write-shows-stale-error]

format: 1
title: Writes with immediate data and plain messages take the receives in the order of posting
about: libfabric orders neither against the other unless asked, so it has cases of its own.
needs: [target.data-consumes-receive, not ofi]
parties:
  target:    {regions: {dst: {size: 256KiB+1, access: [remote-write]}, box: {size: 32}}}
  initiator: {regions: {src: {size: 256KiB, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: first, to: box(..8)}
  - target:    {receive: second, to: box(8..16)}
  - target:    {receive: third, to: box(16..24)}
  - target:    {receive: fourth, to: box(24..)}
  - initiator: {write: long, from: src, to: target.dst(1..), data: 0x01010101}
  - initiator: {send: between, from: src(..8)}
  - initiator: {write: short, from: src(..1), to: target.dst(..1), data: 0x02020202}
  - initiator: {send: last, from: src(..3)}
  - target:    {expect: completion, context: first, data: 0x01010101, rule: write-data-order}
  - target:    {expect: completion, context: second, len: 8, rule: write-data-order}
  - target:    {expect: completion, context: third, data: 0x02020202, rule: write-data-order}
  - target:    {expect: completion, context: fourth, len: 3, rule: write-data-order}
catches: [arrivals-swapped, later-receive-shows-stale-error, write-data-shows-stale-error]

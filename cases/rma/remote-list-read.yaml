format: 1
title: A read fetches several remote ranges in order, each under its own key
needs: [ofi, remote-vectors]
vary:
  len: [24, 100KiB]
parties:
  initiator: {regions: {dst: {size: $len+10}}}
  target:
    regions:
      low: {size: 32, fill: pattern, access: [remote-read]}
      high: {size: $len+8, fill: pattern, access: [remote-read]}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.high(8..), ofi.then: target.low(3..13), to: dst,
                until: completed}
  - initiator: {expect: memory, at: dst, equals: [target.high(8..), target.low(3..13)],
                rule: OFI-RMA-12, by: either}
catches: [remote-list-reversed]

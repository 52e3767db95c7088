format: 1
title: A write fills several remote ranges in order, each under its own key
needs: [ofi, remote-vectors]
vary:
  len: [24, 100KiB]
parties:
  initiator: {regions: {src: {size: $len+10, fill: pattern}}}
  target:
    regions:
      low: {size: 32, access: [remote-write]}
      high: {size: $len+8, access: [remote-write]}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.high(8..), ofi.then: target.low(3..13),
                until: delivered}
  - target:    {expect: memory, at: high(8..), equals: initiator.src(..$len), rule: OFI-RMA-11,
                by: either}
  - target:    {expect: memory, at: low(3..13), equals: initiator.src($len..), rule: OFI-RMA-11,
                by: either}
  - target:    {expect: memory, at: low(13..), equals: unchanged, rule: OFI-RMA-11, by: either}
catches: [remote-list-reversed, write-one-byte-long]

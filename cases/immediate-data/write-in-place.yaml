format: 1
title: When a write's immediate data is seen, all its bytes are in place, and it is seen once
about: The memory is copied at the instant of the completion, before anything else is polled.
vary:
  len: [1, 300, page+1, 20KiB, 100KiB, 4MiB]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: $len, offset: 3, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - target:    {watch: dst}
  - initiator: {write: put, from: src, to: target.dst, data: 0xF1E2D3C4B5A69788 & data_ones}
  - target:    {expect: completion, as: arrival, data: 0xF1E2D3C4B5A69788 & data_ones,
                rule: write-data-delivered, by: either, convention: data-byte-order}
  - target:    {expect: memory, at: dst, as-of: arrival, equals: initiator.src,
                rule: write-data-in-place}
  - initiator: {await: put}
  - initiator: {settle: ep}
  - target:    {expect: nothing, rule: write-data-delivered}
catches: [data-before-payload, large-transfer-loses-data, write-data-completes-twice]

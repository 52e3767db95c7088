format: 1
title: A write delivers any immediate value, in the full width that is declared
vary:
  value:
    zero:        {data: 0}
    one:         {data: 1}
    all-ones:    {data: data_ones}
    low-32-ones: {data: 0xFFFFFFFF}
    bit-31:      {data: 0x80000000}
    asymmetric:  {data: 0x11223344}
    full-width:  {data: 0xF1E2D3C4B5A69788 & data_ones}
parties:
  target:    {regions: {dst: {size: 16, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 16, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst, data: $data, until: completed}
  - target:    {expect: completion, data: $data, rule: write-data-delivered, by: either,
                convention: data-byte-order}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
catches: [data-byte-swapped, data-zero-dropped, data-top-bit-lost, data-cut-to-32-bits,
          write-skips-last-byte]

format: 1
title: A send delivers any immediate value, in the full width that is declared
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
  receiver: {regions: {dst: {size: 16}}}
  sender:   {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, data: $data, until: completed}
  - receiver: {expect: completion, of: inbox, data: $data, rule: send-data-delivered, by: either,
               convention: data-byte-order}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-in-place}
catches: [data-byte-swapped, data-zero-dropped, data-top-bit-lost, data-cut-to-32-bits]

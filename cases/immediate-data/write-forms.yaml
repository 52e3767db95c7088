format: 1
title: Every call that can write with immediate data delivers it
vary:
  call:
    message:     {form: message, inject: no}
    inject-flag: {form: message, inject: yes}
    inject:      {form: inject, inject: no}
  value:
    zero:       {data: 0}
    full-width: {data: 0xF1E2D3C4B5A69788 & data_ones}
parties:
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst, data: $data, form: $form, inject: $inject}
  - target:    {expect: completion, data: $data, rule: write-data-delivered, by: either,
                convention: data-byte-order}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
catches: [inject-loses-data, write-skips-last-byte]

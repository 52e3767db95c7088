format: 1
title: Every call that can send with immediate data delivers it
vary:
  call:
    message:     {form: message, inject: no}
    inject-flag: {form: message, inject: yes}
    inject:      {form: inject, inject: no}
  value:
    zero:       {data: 0}
    full-width: {data: 0xF1E2D3C4B5A69788 & data_ones}
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, data: $data, form: $form, inject: $inject}
  - receiver: {expect: completion, of: inbox, data: $data, rule: send-data-delivered, by: either,
               convention: data-byte-order}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-in-place}
catches: [inject-loses-data, receive-spoils-segment-ends]

format: 1
title: A send of no bytes delivers its immediate data, with a length of zero
vary:
  form: [default, message, inject]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: empty, from: src(0..0), data: 0x11223344, form: $form,
               status: success, rule: empty-send-data}
  - receiver: {expect: completion, of: inbox, data: 0x11223344, len: 0, rule: empty-send-data,
               by: either, convention: data-byte-order}
  - receiver: {expect: memory, at: dst, equals: unchanged, rule: transfer-exact}
catches: [empty-transfer-loses-data, send-refused-yet-posted, posting-clears-receive]

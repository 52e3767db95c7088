format: 1
title: Every call keeps the high bits of a tag, and of a mask
about: The receive that is posted first would take a message whose tag had lost its high half.
needs: [ofi, tagged, tag_bits >= 49]
vary:
  calls:
    vector:  {form: vector, receive: vector, len: 8, data: no}
    message: {form: message, receive: message, len: 8, data: no}
    inject:  {form: inject, receive: default, len: 8, data: no}
    data:    {form: default, receive: default, len: 8, data: yes}
    inject-data: {form: inject, receive: default, len: 8, data: yes}
    large:   {form: default, receive: default, len: min(200KiB max_message), data: no}
parties:
  sender:   {regions: {src: {size: $len, fill: pattern}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: low, to: dst, form: $receive, ofi.tag: 0x87654321}
  - receiver: {receive: wide, to: dst, form: $receive, ofi.tag: 0xA00087654321,
               ofi.ignore: 0x0FF000000000}
  - sender:   {send: message, from: src, form: $form, ofi.tag: 0xABC087654321, if: $data = no}
  - sender:   {send: message, from: src, form: $form, ofi.tag: 0xABC087654321, data: 1,
               if: $data = yes}
  - receiver: {expect: completion, context: wide, rule: OFI-EP-31, by: either, stop: yes}
  - receiver: {expect: completion, of: wide, facts: {tag: 0xABC087654321}, rule: OFI-CQ-27,
               by: either}
  - sender:   {expect: nothing, rule: OFI-TAG-16, if: [$form = inject, $data = yes]}
catches: [inject-tag-cut-to-32-bits, tag-off-by-one, silent-operation-completes]

format: 1
title: Ignored bits play no part, and the completion has the tag of the message
needs: [ofi, tagged, tag_bits >= 16]
vary:
  call:
    fi_trecv:    {form: default, rule: OFI-TAG-03}
    fi_trecvv:   {form: vector, rule: OFI-TAG-12}
    fi_trecvmsg: {form: message, rule: OFI-TAG-13}
parties:
  receiver: {regions: {dst: {size: 16}}}
  sender:   {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: other, to: dst(..8), form: $form, ofi.tag: 0x1300, ofi.ignore: 0x00FF}
  - receiver: {receive: wide, to: dst(8..), form: $form, ofi.tag: 0x120F, ofi.ignore: 0x00FF}
  - sender:   {send: first, from: src(8..), ofi.tag: 0x12F0}
  - receiver: {expect: completion, context: wide, as: arrival, rule: $rule}
  - receiver: {expect: completion, of: wide, facts: {tag: 0x12F0}, rule: OFI-CQ-27}
  - sender:   {send: second, from: src(..8), ofi.tag: 0x1301}
  - receiver: {expect: completion, of: other, rule: $rule}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: $rule}
catches: [ignore-dropped, completion-has-posted-tag]

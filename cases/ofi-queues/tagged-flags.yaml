format: 1
title: The entries of a tagged message bear its flags, and no others
needs: [ofi, completion-flags, tagged]
vary:
  form: [default, vector, message]
  len: [8, min(300KiB max_message)]
one-at-a-time: yes
parties:
  sender:   {regions: {src: {size: $len}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, form: $form, ofi.tag: 1}
  - sender:   {send: message, from: src, form: $form, ofi.tag: 1}
  - sender:   {expect: completion, of: message, op: send, facts: {flags: {lacks: FI_RMA FI_ATOMIC}},
               rule: OFI-CQ-29}
  - sender:   {expect: completion, of: message, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
  - receiver: {expect: completion, of: inbox, op: receive,
               facts: {flags: {lacks: FI_RMA FI_ATOMIC}}, rule: OFI-CQ-29}
  - receiver: {expect: completion, of: inbox, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
catches: [flags-mix-classes, flags-lack-class]

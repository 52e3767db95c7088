format: 1
title: Each call that sends delivers the same message
needs: [ofi, max_message >= $len]
vary:
  call:
    fi_sendv:   {form: vector, rule: OFI-MSG-10}
    fi_sendmsg: {form: message, rule: OFI-MSG-11}
  len: [100, 100KiB]
parties:
  sender:   {regions: {src: {size: $len, fill: pattern}}}
  receiver: {regions: {dst: {size: $len+8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, form: $form}
  - sender:   {expect: completion, of: message, op: send, rule: $rule}
  - receiver: {expect: completion, of: inbox, len: $len, data: none, rule: $rule, by: either}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: $rule, by: either}
catches: [vector-form-one-short, message-form-one-short, send-shows-stale-error]

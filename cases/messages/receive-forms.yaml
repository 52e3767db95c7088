format: 1
title: Each call that posts a receive takes the same message
needs: [ofi, max_message >= $len]
vary:
  call:
    fi_recvv:   {form: vector, rule: OFI-MSG-12}
    fi_recvmsg: {form: message, rule: OFI-MSG-13}
  len: [100, 100KiB]
parties:
  receiver: {regions: {dst: {size: $len+8}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, form: $form}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, op: receive, len: $len, rule: $rule}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: $rule}
catches: [listed-receive-starts-late, receive-counts-header]

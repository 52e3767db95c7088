format: 1
title: Each call that sends a tagged message delivers its bytes and its tag
needs: [ofi, tagged, max_segments >= 2]
vary:
  call:
    fi_tsendv:   {form: vector, rule: OFI-TAG-10}
    fi_tsendmsg: {form: message, rule: OFI-TAG-11}
  len: [100, 100KiB]
parties:
  sender:   {regions: {src: {size: $len, fill: pattern}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(..33), dst(33..)], ofi.tag: 0x1234}
  - sender:   {send: message, from: [src(10..), src(..10)], form: $form, ofi.tag: 0x1234}
  - sender:   {expect: completion, of: message, rule: $rule}
  - receiver: {expect: completion, of: inbox, len: $len, data: none, rule: $rule, by: either}
  - receiver: {expect: memory, at: dst, equals: [sender.src(10..), sender.src(..10)], rule: $rule,
               by: either}
catches: [vector-form-one-short, message-form-one-short, send-shows-stale-error]

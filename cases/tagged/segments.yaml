format: 1
title: A tagged send and a tagged receive each take four buffers
needs: [ofi, tagged, max_segments >= 4]
vary:
  call:
    vector:  {form: vector, inject: no, rule: OFI-TAG-10}
    message: {form: message, inject: no, rule: OFI-TAG-11}
    inject:  {form: message, inject: yes, rule: OFI-TAG-11}
parties:
  sender:   {regions: {src: {size: 15, fill: pattern}}}
  receiver: {regions: {dst: {size: 15}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(..5), dst(5..6), dst(6..13), dst(13..)], form: $form,
               ofi.tag: 1}
  - sender:   {send: message, from: [src(..1), src(1..3), src(3..10), src(10..)], form: $form,
               inject: $inject, ofi.tag: 1}
  - sender:   {expect: completion, of: message, op: send, rule: OFI-TAG-17}
  - sender:   {expect: completion, of: message, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
  - receiver: {expect: completion, of: inbox, len: 15, rule: $rule, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: $rule, by: either}
catches: [fourth-segment-dropped, flags-lack-class, send-shows-stale-error]

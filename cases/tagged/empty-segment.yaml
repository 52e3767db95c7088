format: 1
title: An empty buffer in the list of a tagged send or receive is passed over
needs: [ofi, tagged, max_segments >= 3]
vary:
  form: [vector, message]
parties:
  receiver: {regions: {dst: {size: 16}}}
  sender:   {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(..5), dst(5..5), dst(5..)], form: $form, ofi.tag: 1}
  - sender:   {send: message, from: [src(..9), src(9..9), src(9..)], form: $form, ofi.tag: 1}
  - receiver: {expect: completion, of: inbox, len: 16, rule: OFI-TAG-28, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-28, by: either}
catches: [tagged-list-ends-at-empty]

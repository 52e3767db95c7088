format: 1
title: A tagged message can carry CQ data too, and the two are not mixed up
needs: [ofi, tagged]
vary:
  call:
    fi_tsenddata:   {form: default, len: 8, rule: OFI-TAG-15}
    large:          {form: default, len: 200KiB, rule: OFI-TAG-15}
    fi_tsendmsg:    {form: message, len: 8, rule: OFI-TAG-15}
    fi_tinjectdata: {form: inject, len: 8, rule: OFI-TAG-16}
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 0, ofi.ignore: 0xFFFF}
  - sender:   {send: message, from: src, form: $form, data: 0xF1E2D3C4B5A69788 & data_ones,
               ofi.tag: 0x4321}
  - receiver: {expect: completion, of: inbox, data: 0xF1E2D3C4B5A69788 & data_ones,
               facts: {tag: 0x4321}, rule: $rule, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: $rule, by: either}
  - if: [api_version >= 1.22, $len = 8]
    steps:
      - receiver: {receive: empty, to: dst, ofi.tag: 0x42}
      - sender:   {send: nothing, from: [], form: $form, data: 0x5678, ofi.tag: 0x42}
      - receiver: {expect: completion, of: empty, len: 0, data: 0x5678, rule: $rule, by: either}
catches: [completion-has-posted-tag, receive-spoils-segment-ends]

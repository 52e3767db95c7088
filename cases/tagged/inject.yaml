format: 1
title: fi_tinject gives its buffer back at once, and has no completion
needs: [ofi, tagged, inject]
vary:
  len: [1, min(max_inject 64KiB)]
parties:
  sender:   {regions: {src: {size: $len, fill: 0x11}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 0x77}
  - sender:   {send: message, from: src, form: inject, ofi.tag: 0x77}
  - sender:   {fill: src, with: 0x22}
  - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-TAG-14, by: sender}
  - receiver: {expect: memory, at: dst, equals: 0x11, rule: OFI-TAG-14, by: sender}
  - sender:   {expect: nothing, rule: OFI-TAG-14}
catches: [inject-reads-late, receive-counts-header, silent-operation-completes]

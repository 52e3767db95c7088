format: 1
title: FI_INJECT as a default gives the buffer of a plain send back at once
needs: [ofi, default-inject, max_inject > 8]
parties:
  sender:
    endpoints: {ep: {ofi.transmit-flags: FI_INJECT}}
    regions: {src: {size: 8, fill: 0x11}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, inject: yes}
  - sender:   {fill: src, with: 0x22}
  - receiver: {control: completion, of: inbox, rule: receive-works}
  - receiver: {expect: memory, at: dst, equals: 0x11, rule: OFI-EP-13, by: sender}
catches: [inject-reads-late]

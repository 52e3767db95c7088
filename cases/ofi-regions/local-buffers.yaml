format: 1
title: Without FI_MR_LOCAL, a buffer works with its descriptor or with no registration
needs: [ofi, not local-keys, reliable]
vary:
  buffer:
    unregistered: {later: yes, descriptor: no, rule: OFI-MR-21}
    described:    {later: no, descriptor: yes, rule: OFI-MR-20}
parties:
  sender: {regions: {src: {size: 100KiB, fill: pattern, later: $later,
           ofi.descriptor: $descriptor}}}
  receiver: {regions: {dst: {size: 100KiB, later: $later, ofi.descriptor: $descriptor}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - sender:   {expect: completion, of: message, rule: $rule}
  - receiver: {expect: completion, of: inbox, len: 100KiB, rule: $rule}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: $rule, by: either}
catches: [large-send-loses-last-byte, send-shows-stale-error]

format: 1
title: A truncated tagged receive says how much was lost, and stays in its buffer
needs: [ofi, tagged, reliable]
parties:
  receiver: {regions: {dst: {size: 100}}}
  sender:   {regions: {src: {size: 100, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst(..40), ofi.tag: 7}
  - sender:   {send: message, from: src, ofi.tag: 7, may-fail: yes}
  - receiver: {expect: completion, of: inbox, status: [success, error], if-any: yes,
               facts: {olen: [60, none]}, rule: OFI-CQ-24}
  - receiver: {expect: memory, at: dst(40..), equals: unchanged, rule: OFI-DOMAIN-04}
catches: [olen-is-whole-length]

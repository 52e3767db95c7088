format: 1
title: The entries of a tagged message bear its flags, and no others
needs: [ofi, completion-flags, tagged]
parties:
  sender:   {regions: {src: {size: 8}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 1}
  - sender:   {send: message, from: src, ofi.tag: 1}
  - sender:   {expect: completion, of: message, op: send, facts: {flags: {lacks: FI_RMA FI_ATOMIC}},
               rule: OFI-CQ-29}
  - sender:   {expect: completion, of: message, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
  - receiver: {expect: completion, of: inbox, op: receive,
               facts: {flags: {lacks: FI_RMA FI_ATOMIC}}, rule: OFI-CQ-29}
  - receiver: {expect: completion, of: inbox, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
catches: [flags-mix-classes]

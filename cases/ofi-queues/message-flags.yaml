format: 1
title: The entries of a message bear the flags of a message, and no others
needs: [ofi, completion-flags, not tagged-only]
vary:
  len: [8, min(300KiB max_message)]
parties:
  sender:   {regions: {src: {size: $len}}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - sender:   {expect: completion, of: message, facts: {flags: {lacks: FI_TAGGED FI_RMA FI_ATOMIC}},
               rule: OFI-CQ-29}
  - sender:   {expect: completion, of: message,
               facts: {flags: {lacks: FI_RECV FI_READ FI_WRITE FI_REMOTE_WRITE}}, rule: OFI-CQ-30}
  - sender:   {expect: completion, of: message, facts: {flags: {has: FI_MSG}}, rule: OFI-CQ-31}
  - receiver: {expect: completion, of: inbox,
               facts: {flags: {lacks: FI_TAGGED FI_RMA FI_ATOMIC FI_MULTI_RECV}}, rule: OFI-CQ-29}
  - receiver: {expect: completion, of: inbox,
               facts: {flags: {lacks: FI_SEND FI_READ FI_WRITE FI_REMOTE_WRITE}}, rule: OFI-CQ-30}
  - receiver: {expect: completion, of: inbox, facts: {flags: {has: FI_MSG}}, rule: OFI-CQ-31}
catches: [flags-mix-classes, flags-lack-class, flags-have-every-direction]

format: 1
title: FI_SEND is enough to send from a region, and FI_RECV to receive into one
needs: [ofi, not unregistered]
parties:
  sender: {regions: {src: {size: 1000, fill: pattern, ofi.access: FI_SEND, ofi.descriptor: yes}}}
  receiver: {regions: {dst: {size: 1000, ofi.access: FI_RECV, ofi.descriptor: yes}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - sender:   {expect: completion, of: message, rule: OFI-MR-09}
  - receiver: {expect: completion, of: inbox, len: 1000, rule: OFI-MR-09}
catches: [send-needs-write-right]

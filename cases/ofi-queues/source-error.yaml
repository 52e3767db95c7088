format: 1
title: With FI_SOURCE_ERR, an unknown sender's message is delivered as an error
needs: [ofi, source-errors, address-tables]
parties:
  receiver:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, status: FI_EADDRNOTAVAIL, len: 8, rule: OFI-CQ-35}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-CQ-35}
catches: [error-code-negative]

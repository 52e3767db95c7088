format: 1
title: A sender that was never inserted has no address
needs: [ofi, source-addresses, address-tables]
parties:
  receiver:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, facts: {source: FI_ADDR_NOTAVAIL}, rule: OFI-CQ-34}
catches: [source-always-first]

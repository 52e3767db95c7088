format: 1
title: A sender that was never inserted has no address, and with FI_SOURCE_ERR is an error
needs: [ofi, $capability, address-tables]
vary:
  with:
    FI_SOURCE:     {capability: source-addresses}
    FI_SOURCE_ERR: {capability: source-errors}
parties:
  receiver:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, facts: {source: FI_ADDR_NOTAVAIL}, rule: OFI-CQ-34,
               if: $capability = source-addresses}
  - receiver: {expect: completion, of: inbox, status: FI_EADDRNOTAVAIL, len: 8, rule: OFI-CQ-35,
               if: $capability = source-errors}
catches: [source-always-first, failures-reported-as-success]

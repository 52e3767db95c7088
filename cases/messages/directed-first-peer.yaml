format: 1
title: A receive can name the first peer of an address table, whose fi_addr_t is 0
needs: [ofi, directed-receives, address-tables, $kind]
vary:
  kind: [send, tagged]
parties:
  receiver:
    endpoints: {ep: {ofi.vector: table}}
    regions: {dst: {size: 16}}
  left:  {}
  right: {regions: {src: {size: 8}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - if: $kind = send
    steps:
      - receiver: {receive: from-left, to: dst(..8), peer: left, ofi.directed: yes}
      - receiver: {receive: from-any, to: dst(8..)}
      - right:    {send: message, from: src}
      - receiver: {expect: completion, context: from-any, rule: OFI-MSG-20}
  - if: $kind = tagged
    steps:
      - receiver: {receive: from-left, to: dst(..8), peer: left, ofi.directed: yes, ofi.tag: 1}
      - receiver: {receive: from-any, to: dst(8..), ofi.tag: 1}
      - right:    {send: message, from: src, ofi.tag: 1}
      - receiver: {expect: completion, context: from-any, rule: OFI-TAG-18}
catches: [source-zero-is-any, receive-shows-stale-error]

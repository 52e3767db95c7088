format: 1
title: An endpoint knows itself as the sender of its own message, and can ask for it by name
needs: [ofi, tagged, retries-sends, $asks, not remote-peers-only]
vary:
  with: {FI_DIRECTED_RECV: {asks: directed-receives}, FI_SOURCE: {asks: source-addresses}}
parties:
  owner: {regions: {src: {size: 8}, dst: {size: 8}}}
  other: {}
connect: [[owner, other], [owner, owner]]
steps:
  - owner: {receive: inbox, to: dst, peer: owner, ofi.directed: yes, ofi.tag: 5}
  - owner: {send: message, from: src, peer: owner, ofi.tag: 5}
  - owner: {expect: completion, of: inbox, rule: OFI-AV-64, stop: yes}
  - owner: {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-CQ-33,
            if: $asks = source-addresses}
catches: [source-always-first, destination-ignored]

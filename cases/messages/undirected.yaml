format: 1
title: Without FI_DIRECTED_RECV, the sender that a receive names plays no part
needs: [ofi, connectionless]
parties:
  receiver: {regions: {dst: {size: 8}}}
  left:     {regions: {src: {size: 8, fill: pattern}}}
  right:    {}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, peer: right, ofi.directed: yes}
  - left:     {send: message, from: src}
  - receiver: {expect: completion, of: inbox, rule: OFI-MSG-22}
  - receiver: {expect: memory, at: dst, equals: left.src, rule: OFI-MSG-22}
catches: [source-always-matched, receive-spoils-segment-ends, receive-shows-stale-error]

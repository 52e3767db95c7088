format: 1
title: A peek that finds nothing says so, and does not wait for a message
needs: [ofi, tagged, connectionless]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: peek, to: [], ofi.tag: 3, ofi.flags: FI_PEEK}
  - receiver: {expect: completion, of: peek, status: FI_ENOMSG, rule: OFI-TAG-19}
  - receiver: {receive: inbox, to: dst, ofi.tag: 3}
  - sender:   {send: message, from: src, ofi.tag: 3}
  - receiver: {expect: completion, of: inbox, len: 8, rule: OFI-TAG-20}
catches: [empty-peek-succeeds, receive-counts-header]

format: 1
title: The data member of a tagged message is not sent without its flag
needs: [ofi, tagged, send-data]
parties:
  sender:   {regions: {src: {size: 8, fill: pattern}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 1}
  - sender:   {send: message, from: src, form: message, ofi.tag: 1, ofi.unflagged-data: 0x1234}
  - receiver: {expect: completion, of: inbox, data: none, rule: OFI-TAG-27, by: either}
catches: [data-sent-without-flag]

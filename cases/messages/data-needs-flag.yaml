format: 1
title: The data member of a message is not sent without its flag
needs: [ofi, send-data]
parties:
  sender:   {regions: {src: {size: 8, fill: pattern}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, form: message, ofi.unflagged-data: 0x1234}
  - receiver: {expect: completion, of: inbox, data: none, rule: OFI-MSG-17, by: either}
catches: [data-sent-without-flag]

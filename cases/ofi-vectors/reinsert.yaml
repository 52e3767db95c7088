format: 1
title: A peer that was removed and inserted again can be sent to
needs: [ofi, connectionless]
parties:
  sender:   {regions: {src: {size: 8, fill: pattern}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - sender:   {ofi.av_renew: ep, status: success, rule: OFI-AV-18, stop: yes}
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - sender:   {expect: completion, of: message, rule: OFI-AV-18}
  - receiver: {expect: completion, of: inbox, len: 8, rule: OFI-AV-18, by: sender}
catches: [reinsertion-refused, send-shows-stale-error, receive-counts-header]

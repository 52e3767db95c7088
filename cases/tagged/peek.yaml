format: 1
title: A peek describes a message that waits, and leaves it to be received
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  data: [none, 0x5678]
parties:
  receiver: {regions: {dst: {size: 300}, box: {size: 8}}}
  sender:   {regions: {src: {size: 300, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: box, ofi.tag: 0x98}
  - sender:   {send: greeting, from: src(..1), ofi.tag: 0x98}
  - receiver: {control: completion, of: greeting, rule: send-works}
  - receiver: {receive: marker, to: box, ofi.tag: 0x99}
  - sender:   {send: message, from: src, ofi.tag: 0x31, if: $data = none}
  - sender:   {send: message, from: src, data: $data, ofi.tag: 0x31, if: $data != none}
  - sender:   {send: marker, from: src(..8), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker}
  - receiver: {receive: miss, to: [], ofi.tag: 0x41, ofi.flags: FI_PEEK}
  - receiver: {expect: completion, of: miss, status: FI_ENOMSG, rule: OFI-TAG-19}
  - receiver: {receive: peek, to: [], ofi.tag: 0x30, ofi.ignore: 0xF, ofi.flags: FI_PEEK}
  - receiver: {expect: completion, of: peek, len: 300, data: $data, facts: {tag: 0x31},
               rule: OFI-TAG-21}
  - receiver: {receive: inbox, to: dst, ofi.tag: 0x31}
  - receiver: {expect: completion, of: inbox, len: 300, rule: OFI-TAG-22}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-22}
catches: [completion-has-posted-tag, receive-spoils-segment-ends, failures-reported-as-success,
          receive-counts-header]

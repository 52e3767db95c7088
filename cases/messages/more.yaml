format: 1
title: Sends with FI_MORE go out once one without it follows
needs: [ofi, send-after-send]
parties:
  sender:   {regions: {src: {size: 24, fill: pattern}}}
  receiver: {regions: {dst: {size: 24}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: dst(..8), ofi.flags: FI_MORE}
  - receiver: {receive: two, to: dst(8..16), ofi.flags: FI_MORE}
  - receiver: {receive: three, to: dst(16..)}
  - sender:   {send: a, from: src(..8), ofi.flags: FI_MORE}
  - sender:   {send: b, from: src(8..16), ofi.flags: FI_MORE}
  - sender:   {send: c, from: src(16..)}
  - sender:   {expect: completion, of: a, rule: OFI-MSG-19}
  - sender:   {expect: completion, of: b, rule: OFI-MSG-19}
  - receiver: {expect: completion, of: one, rule: OFI-MSG-19, by: either}
  - receiver: {expect: completion, of: two, rule: OFI-MSG-19, by: either}
  - receiver: {expect: completion, of: three, rule: OFI-MSG-19, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-MSG-19, by: either}
catches: [more-loses-completion, receive-spoils-segment-ends, later-receive-shows-stale-error]

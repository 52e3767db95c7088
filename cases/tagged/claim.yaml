format: 1
title: A claimed message is kept for its claim, and no other receive takes it
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
parties:
  receiver: {regions: {dst: {size: 200}, box: {size: 8}}}
  sender:   {regions: {src: {size: 200, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: box, ofi.tag: 0x98}
  - sender:   {send: greeting, from: src(..1), ofi.tag: 0x98}
  - receiver: {control: completion, of: greeting, rule: send-works}
  - receiver: {receive: marker, to: box, ofi.tag: 0x99}
  - sender:   {send: first, from: src(..120), ofi.tag: 5}
  - sender:   {send: second, from: src(120..), ofi.tag: 5}
  - sender:   {send: marker, from: src(..8), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker}
  - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, FI_CLAIM]}
  - receiver: {control: completion, of: peek, len: 120, rule: OFI-TAG-21}
  - receiver: {receive: other, to: dst(120..), ofi.tag: 5}
  - receiver: {expect: completion, of: other, len: 80, rule: OFI-TAG-24}
  - receiver: {receive: claim, to: dst(..120), ofi.tag: 5, ofi.claim: peek}
  - receiver: {expect: completion, of: claim, len: 120, rule: OFI-TAG-23}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-23}
catches: [listed-receive-starts-late, fourth-receive-shows-stale-error]

format: 1
title: Messages that came before their receives are matched by tag, the oldest first
about: >-
  The last message is a marker. Once it has been received, the others have arrived. A provider with
  no room for those may hold it up until they have their receives, and tagged/held-up judges that.
needs: [ofi, tagged, retries-sends, send-after-send]
vary:
  len: [8, 3000]
parties:
  receiver: {regions: {dst: {size: 3*$len}, box: {size: 8}}}
  sender:   {regions: {src: {size: 3*$len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: box, ofi.tag: 0x98}
  - sender:   {send: greeting, from: src(..1), ofi.tag: 0x98}
  - receiver: {control: completion, of: greeting, rule: send-works}
  - receiver: {receive: marker, to: box, ofi.tag: 0x99}
  - sender:   {send: a, from: src(..$len), ofi.tag: 0x11}
  - sender:   {send: b, from: src($len..2*$len), ofi.tag: 0x22}
  - sender:   {send: c, from: src(2*$len..), ofi.tag: 0x12}
  - sender:   {send: marker, from: src(..8), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker}
  - receiver: {receive: exact, to: dst($len..2*$len), ofi.tag: 0x22}
  - receiver: {expect: completion, of: exact, len: $len, facts: {tag: 0x22}, rule: OFI-TAG-05}
  - receiver: {receive: older, to: dst(..$len), ofi.tag: 0x10, ofi.ignore: 0xF}
  - receiver: {expect: completion, of: older, facts: {tag: 0x11}, rule: OFI-TAG-06}
  - receiver: {receive: newer, to: dst(2*$len..), ofi.tag: 0x10, ofi.ignore: 0xF}
  - receiver: {expect: completion, of: newer, facts: {tag: 0x12}, rule: OFI-TAG-06}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-05}
catches: [completion-has-posted-tag, tag-off-by-one, receive-spoils-segment-ends]

format: 1
title: A discarded message is gone, and the next one takes its place
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  by: {peek: {also: FI_DISCARD}, claim: {also: FI_CLAIM}}
parties:
  receiver: {regions: {dst: {size: 120}, box: {size: 8}}}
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
  - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, $also]}
  - receiver: {expect: completion, of: peek, rule: OFI-TAG-25}
  - receiver: {receive: drop, to: [], ofi.tag: 5, ofi.claim: peek, ofi.flags: FI_DISCARD,
               status: success, rule: OFI-TAG-25, if: $also = FI_CLAIM}
  - receiver: {observe: completion, of: drop, if-any: yes, if: $also = FI_CLAIM}
  - receiver: {receive: inbox, to: dst, ofi.tag: 5}
  - receiver: {expect: completion, of: inbox, len: 80, rule: OFI-TAG-25}
  - receiver: {expect: memory, at: dst(..80), equals: sender.src(120..), rule: OFI-TAG-25}
catches: [discard-ignored, claimed-discard-refused]

format: 1
title: A tagged message that waited keeps its tag and its CQ data, whether received or claimed
about: Once the marker has been received, the message has arrived.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  by: [receive, claim]
parties:
  receiver: {regions: {dst: {size: 64}, box: {size: 8}}}
  sender:   {regions: {src: {size: 40, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: box, ofi.tag: 0x98}
  - sender:   {send: greeting, from: src(..1), ofi.tag: 0x98}
  - receiver: {control: completion, of: greeting, rule: send-works}
  - receiver: {receive: marker, to: box, ofi.tag: 0x99}
  - sender:   {send: message, from: src, data: 0xF1E2D3C4B5A69788 & data_ones, ofi.tag: 0x31}
  - sender:   {send: marker, from: src(..8), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker}
  - if: $by = claim
    steps:
      - receiver: {receive: peek, to: [], ofi.tag: 0x31, ofi.flags: [FI_PEEK, FI_CLAIM]}
      - receiver: {control: completion, of: peek, rule: OFI-TAG-21}
      - receiver: {receive: inbox, to: dst, ofi.tag: 0x31, ofi.claim: peek}
      - receiver: {expect: completion, of: inbox, len: 40, rule: OFI-TAG-23, stop: yes}
  - if: $by = receive
    steps:
      - receiver: {receive: inbox, to: [dst(..7), dst(7..)], ofi.tag: 0x31}
      - receiver: {expect: completion, of: inbox, len: 40, rule: OFI-TAG-05, stop: yes}
  - receiver: {expect: completion, of: inbox, facts: {tag: 0x31}, rule: OFI-CQ-27}
  - receiver: {expect: completion, of: inbox, data: 0xF1E2D3C4B5A69788 & data_ones,
               rule: OFI-TAG-15}
  - receiver: {expect: memory, at: dst(..40), equals: sender.src, rule: OFI-TAG-05}
catches: [claim-loses-data, tag-off-by-one, receive-spoils-segment-ends, receive-counts-header]

format: 1
title: A message of any protocol can be peeked at, claimed or discarded, and the next is unharmed
about: Once the marker has been received, both messages have arrived.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  then:
    claim:         {peek: [FI_PEEK, FI_CLAIM], next: claim}
    discard:       {peek: [FI_PEEK, FI_DISCARD], next: nothing}
    claim-discard: {peek: [FI_PEEK, FI_CLAIM], next: discard}
  len: [0, 3000, 40KiB, 300KiB]
parties:
  receiver: {regions: {first: {size: $len+8}, second: {size: $len+8}, box: {size: 8}}}
  sender:   {regions: {first: {size: $len+8, fill: pattern}, second: {size: $len+8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: probe, to: [], ofi.tag: 5, ofi.flags: FI_PEEK}
  - receiver: {control: completion, of: probe, status: FI_ENOMSG, rule: OFI-TAG-19}
  - receiver: {receive: marker, to: box, ofi.tag: 0x99}
  - sender:   {send: one, from: first(..$len), ofi.tag: 5}
  - sender:   {send: two, from: second, may-fail: yes, stop: yes, ofi.tag: 5}
  - sender:   {send: marker-out, from: first(..8), may-fail: yes, stop: yes, ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker}
  - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: $peek}
  - receiver: {control: completion, of: peek, rule: OFI-TAG-21}
  - if: $next = claim
    steps:
      - receiver: {expect: completion, of: peek, len: $len, rule: OFI-TAG-21}
      - receiver: {receive: claim, to: first(..$len), ofi.tag: 5, ofi.claim: peek}
      - receiver: {expect: completion, of: claim, len: $len, rule: OFI-TAG-23, stop: yes}
      - receiver: {expect: memory, at: first(..$len), equals: sender.first(..$len),
                   rule: OFI-TAG-23, if: $len > 0}
  - receiver: {receive: drop, to: [], ofi.tag: 5, ofi.claim: peek, ofi.flags: FI_DISCARD,
               if: $next = discard}
  - receiver: {receive: inbox, to: second, ofi.tag: 5}
  - receiver: {expect: completion, of: inbox, len: $len+8, rule: OFI-TAG-25, stop: yes}
  - receiver: {observe: completion, of: drop, if-any: yes, if: $next = discard}
  - receiver: {expect: memory, at: second, equals: sender.second, rule: OFI-TAG-05}
  - sender:   {expect: completion, of: one, status: [success, error], rule: OFI-TAG-17, by: either}
catches: [peek-reports-eager-part, discard-ignored, listed-receive-starts-late,
          receive-spoils-segment-ends]

format: 1
title: The messages of a sender that was never inserted can be peeked at, claimed or discarded
about: >-
  A provider may have nowhere to keep them, and leave them in the connection. Those behind the first
  may then have been read with it, and no more will come to wake anybody.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  then:
    claim:   {also: FI_CLAIM, next: claim}
    discard: {also: FI_DISCARD, next: nothing}
  len: [40, 0]
one-at-a-time: yes
parties:
  receiver:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {dst: {size: 64}, box: {size: 16}}
  sender: {regions: {src: {size: 64}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: probe, to: [], ofi.tag: 5, ofi.flags: FI_PEEK}
  - receiver: {assume: completion, of: probe, status: FI_ENOMSG}
  - receiver: {receive: behind, to: box, ofi.tag: 6}
  - sender:   {send: one, from: src(..$len), ofi.tag: 5}
  - sender:   {send: two, from: src(..16), ofi.tag: 6, may-fail: yes, stop: yes}
  - receiver: {drain: 8}
  - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, $also]}
  - receiver: {assume: completion, of: peek}
  - receiver: {receive: claim, to: dst(..$len), ofi.tag: 5, ofi.claim: peek, if: $next = claim}
  - receiver: {expect: completion, of: claim, len: $len, rule: OFI-TAG-23, if: $next = claim}
  - receiver: {expect: completion, of: behind, len: 16, rule: OFI-TAG-05}
catches: [receive-counts-header]

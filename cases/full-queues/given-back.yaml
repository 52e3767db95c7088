format: 1
title: A message that is claimed, discarded or cut short gives back its places at both ends
about: The contexts hold 8, and 20 messages end in that way. Then one is received as usual.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send, $asks]
vary:
  fate:
    claimed:   {asks: send, then: FI_CLAIM, len: 3000}
    discarded: {asks: send, then: FI_DISCARD, len: 3000}
    copied:    {asks: device-memory, then: FI_DISCARD, len: 40KiB}
    cut-short: {asks: send, then: none, len: 3000}
parties:
  receiver: &side
    endpoints: {ep: {ofi.size: 8, depth: 8}}
    regions: {data: {size: $len}, box: {size: 8}}
  sender: *side
connect: [[sender, receiver]]
steps:
  - if: $then != none
    steps:
      - receiver: {receive: probe, to: [], ofi.tag: 5, ofi.flags: FI_PEEK}
      - receiver: {await: probe, within: 200}
      - receiver: {assume: completion, of: probe, status: FI_ENOMSG}
  - repeat: 20
    steps:
      - receiver: {receive: short, to: data(..40), may-fail: yes, ofi.tag: 5, if: $then = none}
      - receiver: {receive: marker, to: box, ofi.tag: 9}
      - sender:   {send: doomed, from: data, ofi.tag: 5, status: success, stop: yes,
                   rule: OFI-MSG-26}
      - sender:   {send: behind, from: box, ofi.tag: 9, may-fail: yes, stop: yes}
      - receiver: {assume: completion, of: marker}
      - if: $then != none
        steps:
          - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, $then]}
          - receiver: {assume: completion, of: peek}
          - receiver: {receive: claim, to: data, ofi.tag: 5, ofi.claim: peek, until: completed,
                       if: $then = FI_CLAIM}
      - sender:   {control: completion, of: doomed, status: [success, error], rule: OFI-TAG-17}
  - receiver: {receive: inbox, to: data, ofi.tag: 7}
  - sender:   {send: message, from: data, ofi.tag: 7}
  - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-TAG-08, by: either}
catches: [send-refused-yet-posted, later-receive-counts-header]

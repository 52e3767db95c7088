format: 1
title: Receives that peek, claim, discard or are cancelled leave nothing behind
about: Many providers' pools grow by the size of the contexts, which a round therefore exceeds.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send, cancel]
parties:
  receiver: &side {endpoints: {ep: {ofi.size: 16, depth: 16}}, regions: {box: {size: 64}}}
  sender: *side
connect: [[sender, receiver]]
steps:
  - receiver: {receive: probe, to: [], ofi.tag: 5, ofi.flags: FI_PEEK}
  - receiver: {assume: completion, of: probe, status: FI_ENOMSG}
  - repeat: 12
    steps:
      - repeat: 17
        steps:
          - receiver: {receive: marker, to: box, ofi.tag: 9}
          - sender:   {send: one, from: box, ofi.tag: 5}
          - sender:   {send: two, from: box, ofi.tag: 5}
          - sender:   {send: three, from: box, ofi.tag: 9, until: completed}
          - receiver: {await: marker}
          - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, FI_CLAIM],
                       until: completed}
          - receiver: {receive: claim, to: box, ofi.tag: 5, ofi.claim: peek, until: completed}
          - receiver: {receive: drop, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, FI_DISCARD],
                       until: completed}
          - receiver: {receive: miss, to: [], ofi.tag: 6, ofi.flags: FI_PEEK}
          - receiver: {control: completion, of: miss, status: FI_ENOMSG, rule: OFI-TAG-19}
          - receiver: {receive: doomed, to: box, ofi.tag: 7}
          - receiver: {ofi.cancel: doomed}
          - receiver: {control: completion, of: doomed, status: FI_ECANCELED, rule: OFI-EP-07}
      - receiver: {weigh: now}
      - sender:   {weigh: now}
  - receiver: {expect: steady, in: memory, rule: PF-LEAK}
  - sender:   {expect: steady, in: descriptors, rule: PF-LEAK}
catches: [send-keeps-descriptor]

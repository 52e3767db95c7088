format: 1
title: The entry of a message that waited says all that it would have said at once
about: The second message finds whatever the first has left in the provider's buffers.
needs: [ofi, retries-sends, completion-flags, $uses]
vary:
  kind:
    send:   {uses: not tagged-only, tag: none, flag: FI_MSG, others: FI_TAGGED FI_RMA FI_ATOMIC}
    tagged: {uses: tagged, tag: 5, flag: FI_TAGGED, others: FI_RMA FI_ATOMIC}
  call:
    plain:      {form: default, len: 40}
    vector:     {form: vector, len: 3000}
    segmented:  {form: message, len: 40KiB}
    rendezvous: {form: default, len: 300KiB}
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - repeat: 2
    steps:
      - sender: {send: message, from: src, form: $form, ofi.tag: $tag}
      - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: OFI-DOMAIN-01}}]}
      - receiver: {receive: inbox, to: dst, form: $form, ofi.tag: $tag}
      - receiver: {expect: completion, of: inbox, op: receive, queue: rx, data: none,
                   rule: OFI-CQ-02}
      - receiver: {expect: completion, of: inbox, facts: {flags: {has: $flag}}, rule: OFI-CQ-31}
      - receiver: {expect: completion, of: inbox, facts: {flags: {lacks: $others FI_MULTI_RECV}},
                   rule: OFI-CQ-29}
      - sender:   {expect: completion, of: message, op: send, queue: tx, rule: OFI-CQ-02}
catches: [long-transfer-loses-flags, flags-mix-classes, send-on-other-queue,
          receive-shows-stale-error]

format: 1
title: Error entries and others, more than their queue holds, are each reported once
about: >-
  The queue holds 4 entries. Half of the receives are cancelled, and the rest get a message. Those
  are posted first, since a cancellation may take its time. A provider that puts a post off ends the
  case there.
needs: [ofi, guards-queues, reliable, cancel, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
parties:
  receiver:
    queues: {tx: {}, rx: {depth: 4}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - repeat: 8
    steps: [{receiver: {receive: inbox-$i, to: dst, may-fail: yes, stop: yes, ofi.tag: $tag}}]
  - repeat: 8
    steps:
      - receiver: {receive: doomed-$i, to: dst, may-fail: yes, stop: yes, ofi.tag: $tag}
      - receiver: {ofi.cancel: doomed-$i, may-fail: yes, stop: yes}
      - sender:   {send: message, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}
      - receiver: {control: nothing, queue: tx, rule: OFI-EP-01}
  - receiver: {release: rx}
  - repeat: 8
    steps:
      - receiver: {expect: completion, of: doomed-$i, status: FI_ECANCELED, rule: OFI-EP-07,
                   stop: yes}
      - receiver: {expect: completion, of: inbox-$i, len: 8, rule: OFI-DOMAIN-03, stop: yes}
catches: [full-queue-drops, cancel-reports-other-error]

format: 1
title: More messages than a receive queue holds are each reported once, when it is read again
about: >-
  The queue holds 4 entries, and is not read while the receiver makes progress through its other
  one. A provider may put off the receives for which it has no entry, and drop a datagram. An
  entry that was written over shows as the second completion of another, which breaks PF-STRAY.
needs: [ofi, guards-queues, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  len: [8, min(40KiB max_message)]
parties:
  receiver:
    queues: {tx: {}, rx: {depth: 4}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: $len}}
  sender: {regions: {src: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - repeat: 20
    steps:
      - receiver: {receive: inbox-$i, to: dst, status: [success, again], ofi.tag: $tag}
  - repeat: 20
    steps: [{sender: {send: message, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}}]
  - {repeat: 8, steps: [{receiver: {ofi.cq_read: rx, count: 0, may-fail: yes}}]}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: tx, rule: OFI-EP-01}}]}
  - receiver: {release: rx}
  - repeat: 20
    steps:
      - receiver: {expect: outcome, of: inbox-$i, status: [success, again], rule: OFI-DOMAIN-03,
                   stop: yes, if: reliable}
      - receiver: {expect: completion, len: $len, rule: OFI-CQ-07, if: [not reliable, $i < 4]}
catches: [full-queue-drops]

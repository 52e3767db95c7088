format: 1
title: More messages wait than the receive context holds, and all arrive in order
about: >-
  The context holds 8 receives. The sender's is large enough for all 80 messages, which is also more
  than providers tend to set aside for one peer.
needs: [ofi, retries-sends, send-after-send, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  len: [64, 20KiB]
parties:
  receiver:
    endpoints: {ep: {ofi.size: 8}}
    regions: {dst: {size: 80*$len}}
  sender:
    queues: {tx: {depth: 128}, rx: {}}
    endpoints: {ep: {depth: 128, transmit: tx, receive: rx}}
    regions: {src: {size: 80*$len, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - repeat: 80
    steps:
      - sender: {send: message, from: src($i*$len..$i*$len+$len), may-fail: yes, stop: yes,
                 ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - repeat: 80
    steps:
      - receiver: {receive: inbox, to: dst($i*$len..$i*$len+$len), ofi.tag: $tag}
      - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-DOMAIN-01, stop: yes}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-EP-26, by: either}
catches: [sends-swapped, receive-counts-header]

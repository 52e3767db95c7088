format: 1
title: A full receive context puts receives off, serves those that it took, and recovers
about: The context holds 4 receives, and 12 are posted. Then 13 messages are sent.
needs: [ofi, guards-queues, retries-sends, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
parties:
  receiver:
    queues: {tx: {}, rx: {depth: 64}}
    endpoints: {ep: {ofi.size: 4, depth: 4, transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 12
    steps:
      - receiver: {receive: inbox-$i, to: dst, status: [success, again, no-resources],
                   ofi.tag: $tag}
  - {repeat: 13, steps: [{sender: {send: message, from: src, may-fail: yes, ofi.tag: $tag}}]}
  - repeat: 12
    steps:
      - receiver: {expect: outcome, of: inbox-$i, status: [success, again], rule: OFI-DOMAIN-03,
                   stop: yes}
  - receiver: {receive: afterwards, to: dst, ofi.tag: $tag}
  - receiver: {expect: completion, of: afterwards, rule: OFI-MSG-26}
catches: [full-context-drops, full-context-stays-full]

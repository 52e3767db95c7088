format: 1
title: Receives that name a sender and those that do not are matched in the order of posting
about: >-
  Providers keep the two in separate lists. A receive for a third party comes first, and takes
  nothing.
needs: [ofi, directed-receives, reliable, $uses]
vary:
  kind:
    send:   {uses: send, tag: none, rule: OFI-MSG-03}
    tagged: {uses: tagged, tag: 5, rule: OFI-TAG-04}
parties:
  receiver: {regions: {dst: {size: 8}}}
  other:    {}
  sender:   {regions: {src: {size: 8}}}
connect: [[other, receiver], [sender, receiver]]
steps:
  - receiver: {receive: idle, to: dst, peer: other, ofi.directed: yes, ofi.tag: $tag}
  - repeat: 6
    steps:
      - receiver: {receive: inbox-$i, to: dst, peer: sender, ofi.directed: $i%3 & 1, ofi.tag: $tag}
  - repeat: 6
    steps:
      - sender:   {send: message, from: src, ofi.tag: $tag}
      - receiver: {expect: completion, context: inbox-$i, rule: $rule, stop: yes}
catches: [source-ignored]

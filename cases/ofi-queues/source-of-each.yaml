format: 1
title: With FI_SOURCE, a message names its sender however it is taken
about: The sender is the second peer. Its message has waited.
needs: [ofi, source-addresses, retries-sends, $uses]
vary:
  by:
    receive:    {uses: send, tag: none, len: 40}
    segmented:  {uses: tagged, tag: 5, len: 40KiB}
    rendezvous: {uses: send, tag: none, len: 300KiB}
    claim:      {uses: tagged, tag: 6, len: 3000}
parties:
  receiver: {regions: {dst: {size: $len}}}
  other:    {}
  sender:   {regions: {src: {size: $len}}}
connect: [[other, receiver], [sender, receiver]]
steps:
  - sender: {send: message, from: src, ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - receiver: {receive: inbox, to: dst, ofi.tag: $tag, if: $tag != 6}
  - if: $tag = 6
    steps:
      - receiver: {receive: peek, to: [], ofi.tag: $tag, ofi.flags: [FI_PEEK, FI_CLAIM]}
      - receiver: {assume: completion, of: peek}
      - receiver: {expect: completion, of: peek, facts: {source: 2}, rule: OFI-TAG-60}
      - receiver: {receive: inbox, to: dst, ofi.tag: $tag, ofi.claim: peek}
  - receiver: {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-CQ-33}
catches: [source-always-first]

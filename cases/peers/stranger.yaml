format: 1
title: Messages of a sender that was never inserted are received, in time or late
about: >-
  A known peer's messages wait first, so that the provider's buffers are not fresh zeros. Each
  capability that concerns senders gives the provider another way to match.
needs: [ofi, address-tables, retries-sends, $uses, $asks]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  with:
    neither:          {asks: send, len: 300KiB}
    FI_DIRECTED_RECV: {asks: directed-receives, len: 8}
    FI_SOURCE:        {asks: source-addresses, len: 40KiB}
parties:
  receiver:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {dst: {size: $len}, spare: {size: 16KiB}}
  friend:   {regions: {src: {size: 16KiB, fill: 0x41}}}
  stranger: {regions: {src: {size: $len}}}
connect: [[friend, receiver], [stranger, receiver]]
steps:
  - receiver: {ofi.av_add: ep, peer: 1}
  - repeat: 8
    steps: [{friend: {send: early, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}}]
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - {repeat: 8, steps: [{receiver: {receive: late, to: spare, until: completed, ofi.tag: $tag}}]}
  - {repeat: 4, steps: [{receiver: {receive: inbox-$i, to: dst, ofi.tag: $tag}}]}
  - repeat: 6
    steps:
      - stranger: {fill: src, with: pattern}
      - stranger: {send: message, from: src, ofi.tag: $tag}
      - if: $i >= 4
        steps:
          - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
          - receiver: {receive: inbox-$i, to: dst, ofi.tag: $tag}
      - receiver: {expect: completion, of: inbox-$i, len: $len, rule: OFI-MSG-21, stop: yes}
      - receiver: {expect: memory, at: dst, equals: stranger.src, rule: OFI-MSG-06}
      - stranger: {await: message}
catches: [large-send-loses-last-byte, receive-spoils-first-byte]

format: 1
title: A sender that is inserted after its first message is a peer like any other
about: >-
  It is inserted once that message has been received, or while it waits. Then it gets an answer,
  over whatever connection it has made itself.
needs: [ofi, address-tables, retries-sends, $uses, $asks]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  with:
    neither:          {asks: send, len: 8}
    FI_DIRECTED_RECV: {asks: directed-receives, len: 300KiB}
    FI_SOURCE:        {asks: source-addresses, len: 40KiB}
  when: [received, waiting]
parties:
  server:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {dst: {size: $len}, src: {size: $len}}
  other:  {}
  client: {regions: {src: {size: $len}, dst: {size: $len}}}
connect: [[other, server], [client, server]]
steps:
  - server: {ofi.av_add: ep, peer: 1}
  - client: {send: first, from: src, ofi.tag: $tag}
  - {repeat: 8, steps: [{server: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - server: {receive: early, to: dst, until: completed, ofi.tag: $tag, if: $when = received}
  - server: {ofi.av_add: ep, peer: 2}
  - if: $when = waiting
    steps:
      - server: {receive: waited, to: dst, peer: client, ofi.directed: yes, ofi.tag: $tag}
      - server: {expect: completion, of: waited, len: $len, rule: OFI-AV-61, stop: yes}
  - server: {receive: inbox, to: dst, peer: client, ofi.directed: yes, ofi.tag: $tag}
  - client: {send: second, from: src, ofi.tag: $tag}
  - server: {expect: completion, of: inbox, len: $len, rule: OFI-AV-62, stop: yes}
  - server: {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-CQ-33,
             if: $asks = source-addresses}
  - client: {receive: reply, to: dst, ofi.tag: $tag}
  - server: {send: answer, from: src, peer: client, ofi.tag: $tag}
  - client: {expect: completion, of: reply, len: $len, rule: OFI-AV-62, by: server}
  - client: {await: [first, second]}
catches: [large-send-loses-last-byte, source-always-first]

format: 1
title: Among waiting messages of several senders, a receive takes the oldest of the one it names
about: >-
  Each sender's two messages differ in length. The last receive names nobody, and finds the one that
  is left, although both senders have been asked for by name.
needs: [ofi, directed-receives, retries-sends, send-after-send, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  len: [40, 40KiB, 300KiB]
parties:
  receiver: {regions: {dst: {size: $len+3}}}
  left:     {regions: {src: {size: $len+1}}}
  right:    {regions: {src: {size: $len+3}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - repeat: 2
    steps:
      - left:  {send: message, from: src(..$len+$i), may-fail: yes, stop: yes, ofi.tag: $tag}
      - right: {send: message, from: src(..$len+2+$i), may-fail: yes, stop: yes, ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - receiver: {receive: one, to: dst, peer: right, ofi.directed: yes, ofi.tag: $tag}
  - receiver: {expect: completion, of: one, len: $len+2, rule: OFI-MSG-20, stop: yes}
  - receiver: {receive: two, to: dst, peer: left, ofi.directed: yes, ofi.tag: $tag}
  - receiver: {expect: completion, of: two, len: $len, rule: OFI-MSG-20, stop: yes}
  - receiver: {receive: three, to: dst, peer: right, ofi.directed: yes, ofi.tag: $tag}
  - receiver: {expect: completion, of: three, len: $len+3, rule: OFI-MSG-20, stop: yes}
  - receiver: {receive: four, to: dst, ofi.tag: $tag}
  - receiver: {expect: completion, of: four, len: $len+1, rule: OFI-MSG-21}
catches: [source-ignored, long-arrival-unreported, fourth-receive-shows-stale-error,
          later-receive-counts-header]

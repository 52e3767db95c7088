format: 1
title: An endpoint can send to its own address, whether the receive comes first or last
needs: [ofi, retries-sends, $uses, not remote-peers-only]
vary:
  kind: {tagged: {uses: tagged, tag: 5}, send: {uses: send, tag: none}}
  len: [40, 40KiB, 300KiB]
one-at-a-time: yes
parties:
  owner: {regions: {src: {size: $len}, dst: {size: $len}}}
connect: [[owner, owner]]
steps:
  - repeat: 2
    steps:
      - owner: {fill: src, with: pattern}
      - owner: {receive: inbox-$i, to: dst, ofi.tag: $tag, if: $i = 0}
      - owner: {send: message, from: src, ofi.tag: $tag}
      - if: $i = 1
        steps:
          - {repeat: 8, steps: [{owner: {control: nothing, queue: rx, rule: OFI-DOMAIN-01}}]}
          - owner: {receive: inbox-$i, to: dst, ofi.tag: $tag}
      - owner: {expect: completion, of: inbox-$i, len: $len, rule: OFI-AV-64, stop: yes}
      - owner: {expect: memory, at: dst, equals: src, rule: OFI-AV-64}
      - owner: {expect: completion, of: message, rule: OFI-AV-64}
catches: [large-send-loses-last-byte, long-transfer-unreported, receive-spoils-segment-ends]

format: 1
title: Tagged messages that wait can be received from the newest to the oldest
about: Once the marker has been received, the others have arrived. Then the same is done again.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  len: [40, 3000, 40KiB, 300KiB]
parties:
  receiver: {regions: {dst: {size: 4*$len}, box: {size: 8}}}
  sender:   {regions: {src: {size: 4*$len}}}
connect: [[sender, receiver]]
steps:
  - repeat: 2
    steps:
      - sender:   {fill: src, with: pattern}
      - receiver: {receive: marker, to: box, ofi.tag: 0x99}
      - repeat: 4
        steps:
          - sender: {send: out-$i, from: src($i*$len..$i*$len+$len), ofi.tag: $i, may-fail: yes,
                     stop: yes}
      - sender:   {send: marker-out, from: src(..8), may-fail: yes, stop: yes, ofi.tag: 0x99}
      - receiver: {assume: completion, of: marker}
      - repeat: 4
        steps:
          - receiver: {receive: inbox, to: dst((3-$i)*$len..(4-$i)*$len), ofi.tag: 3-$i}
          - receiver: {expect: completion, of: inbox, len: $len, facts: {tag: 3-$i},
                       rule: OFI-TAG-05, stop: yes}
      - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-05}
      - sender:   {await: [out-0, out-1, out-2, out-3]}
catches: [tag-low-bit-ignored, large-send-loses-last-byte, receive-spoils-segment-ends]

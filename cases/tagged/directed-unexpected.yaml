format: 1
title: A receive that names its sender passes over another's message that was there first
about: Once a sender's marker has been received, its message has arrived.
needs: [ofi, tagged, directed-receives, retries-sends, send-after-send]
vary:
  by: [receive, peek]
parties:
  receiver: {regions: {dst: {size: 16}, box: {size: 1}}}
  left:     {regions: {src: {size: 8}}}
  right:    {regions: {src: {size: 16}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: greeting, to: box, ofi.tag: 0x98}
  - left:     {send: greeting, from: src(..1), ofi.tag: 0x98}
  - receiver: {control: completion, of: greeting, rule: send-works}
  - {repeat: 2, steps: [{receiver: {receive: marker-$i, to: box, ofi.tag: 0x99}}]}
  - left:     {send: message, from: src, ofi.tag: 1}
  - left:     {send: marker, from: src(..1), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker-0}
  - right:    {send: message, from: src, ofi.tag: 1}
  - right:    {send: marker, from: src(..1), ofi.tag: 0x99}
  - receiver: {assume: completion, of: marker-1}
  - if: $by = peek
    steps:
      - receiver: {receive: peek, to: [], peer: right, ofi.directed: yes, ofi.tag: 1,
                   ofi.flags: FI_PEEK}
      - receiver: {expect: completion, of: peek, len: 16, rule: OFI-TAG-21}
  - receiver: {receive: named, to: dst, peer: right, ofi.directed: yes, ofi.tag: 1}
  - receiver: {expect: completion, of: named, len: 16, rule: OFI-TAG-18}
  - receiver: {receive: any, to: dst, ofi.tag: 1}
  - receiver: {expect: completion, of: any, len: 8, rule: OFI-TAG-05}
catches: [source-ignored]

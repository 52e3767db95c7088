format: 1
title: A tagged receive that names its sender waits for that sender
needs: [ofi, tagged, directed-receives]
parties:
  receiver: {regions: {dst: {size: 16}}}
  left:     {regions: {src: {size: 8, fill: pattern}}}
  right:    {regions: {src: {size: 8, fill: pattern}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: from-right, to: dst(..8), peer: right, ofi.directed: yes, ofi.tag: 1}
  - receiver: {receive: from-left, to: dst(8..), peer: left, ofi.directed: yes, ofi.tag: 1}
  - left:     {send: message, from: src, ofi.tag: 1}
  - receiver: {expect: completion, context: from-left, rule: OFI-TAG-18}
  - right:    {send: message, from: src, ofi.tag: 1}
  - receiver: {expect: completion, context: from-right, rule: OFI-TAG-18}
  - receiver: {expect: memory, at: dst, equals: [right.src, left.src], rule: OFI-TAG-18}
catches: [source-ignored]

format: 1
title: Whichever call posts it, a tagged receive that names its sender passes over another's message
needs: [ofi, tagged, directed-receives]
vary:
  form: [vector, message]
parties:
  receiver: {regions: {dst: {size: 16}}}
  left:     {regions: {src: {size: 8}}}
  right:    {}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: from-right, to: dst(..8), form: $form, peer: right, ofi.directed: yes,
               ofi.tag: 1}
  - receiver: {receive: from-left, to: dst(8..), form: $form, peer: left, ofi.directed: yes,
               ofi.tag: 1}
  - left:     {send: message, from: src, ofi.tag: 1}
  - receiver: {expect: completion, context: from-left, rule: OFI-TAG-18}
catches: [source-ignored]

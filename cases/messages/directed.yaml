format: 1
title: A receive that names its sender waits for that sender
needs: [ofi, directed-receives]
vary:
  form: [default, vector, message]
parties:
  receiver: {regions: {dst: {size: 16}}}
  left:     {regions: {src: {size: 8, fill: pattern}}}
  right:    {regions: {src: {size: 8, fill: pattern}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: from-right, to: dst(..8), form: $form, peer: right, ofi.directed: yes}
  - receiver: {receive: from-any, to: dst(8..)}
  - left:     {send: message, from: src}
  - receiver: {expect: completion, context: from-any, rule: OFI-MSG-20}
  - receiver: {expect: memory, at: dst(8..), equals: left.src, rule: OFI-MSG-21}
  - right:    {send: message, from: src}
  - receiver: {expect: completion, of: from-right, rule: OFI-MSG-20}
  - receiver: {expect: memory, at: dst(..8), equals: right.src, rule: OFI-MSG-20}
catches: [source-ignored, receive-spoils-segment-ends, later-receive-shows-stale-error,
          receive-shows-stale-error]

format: 1
title: One buffer can be injected again and again, with new content each time
needs: [inject, send-after-send, reliable]
parties:
  sender:   {regions: {src: {size: 8}}}
  receiver: {regions: {dst: {size: 48*8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 48
    steps: [{receiver: {receive: inbox, to: dst(8*$i..8*$i+8)}}]
  - repeat: 48
    steps:
      - sender:   {fill: src, with: $i}
      - sender:   {send: message, from: src, inject: yes}
  - sender:   {fill: src, with: 0xC0}
  - repeat: 48
    steps:
      - receiver: {control: completion, len: 8, rule: receive-works}
  - repeat: 48
    steps:
      - receiver: {expect: memory, at: dst(8*$i..8*$i+8), equals: $i, rule: inject-copies,
                   by: sender}
catches: [inject-reads-late]

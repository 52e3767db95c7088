format: 1
title: Messages that wait for their receives keep their order
needs: [retries-sends, send-after-send]
parties:
  receiver: {regions: {dst: {size: 16*64}}}
  sender:   {regions: {src: {size: 16*64, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - repeat: 16
    steps: [{sender: {send: message, from: src(64*$i..64*$i+48+$i)}}]
  - repeat: 16
    steps:
      - receiver: {receive: inbox, to: dst(64*$i..64*$i+64)}
      - receiver: {expect: completion, of: inbox, len: 48+$i, rule: sends-in-order, by: either}
      - receiver: {expect: memory, at: dst(64*$i..64*$i+48), equals: sender.src(64*$i..64*$i+48),
                   rule: sends-in-order, by: either}
catches: [sends-swapped]

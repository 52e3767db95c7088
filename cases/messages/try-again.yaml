format: 1
title: A send that was put off with -FI_EAGAIN arrives once, when it is tried again
about: >-
  The sender's queue holds 4 entries and is not read at first, so that a provider which guards it
  has to refuse.
needs: [ofi, retries-sends, send-after-send]
parties:
  sender:
    queues: {tx: {depth: 4}, rx: {}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {src: {size: 40*8, fill: pattern}}
  receiver: {regions: {dst: {size: 41*8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 41
    steps: [{receiver: {receive: inbox, to: dst(8*$i..8*$i+8)}}]
  - repeat: 40
    steps: [{sender: {send: message, from: src(8*$i..8*$i+8)}}]
  - repeat: 40
    steps: [{receiver: {expect: completion, len: 8, rule: OFI-MSG-26, by: sender}}]
  - receiver: {expect: memory, at: dst(..40*8), equals: sender.src, rule: OFI-MSG-26, by: sender}
  - receiver: {expect: memory, at: dst(40*8..), equals: unchanged, rule: OFI-MSG-26, by: sender}
catches: [again-has-sent]

format: 1
title: Silent sends give back their places, so 300 pass through a queue of 64
about: Every tenth asks for a completion, which is how a caller learns that there is room.
parties:
  sender:
    endpoints: {ep: {selective: yes, depth: 64}}
    regions: {src: {size: 8, fill: pattern}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 300
    steps:
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: quiet, from: src, signal: no, if: $i%10 < 9}
      - sender:   {send: loud, from: src, if: $i%10 = 9}
      - sender:   {expect: completion, of: loud, rule: signalled-completes, if: $i%10 = 9}
      - receiver: {await: inbox}
  - sender: {expect: nothing, rule: suppressed-silent}
catches: [suppression-sticks, send-completes-twice]

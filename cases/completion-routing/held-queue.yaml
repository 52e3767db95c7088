format: 1
title: A queue that is not read keeps its completions, and they do not leak to another
parties:
  receiver: {regions: {dst: {size: 16}, copy: {size: 8}}}
  sender:   {regions: {src: {size: 16, fill: pattern, access: [remote-read]}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - repeat: 16
    steps:
      - receiver: {receive: inbox, to: dst($i..$i+1)}
      - sender:   {send: message, from: src(..1)}
  - receiver: {read: get, from: sender.src(..8), to: copy, until: completed}
  - receiver: {expect: nothing, queue: tx, rule: receive-queue}
  - receiver: {release: rx}
  - repeat: 16
    steps:
      - receiver: {expect: completion, queue: rx, len: 1, rule: queue-keeps-completions}
  - receiver: {expect: nothing, rule: queue-keeps-completions}
catches: [receive-to-transmit-queue, read-completes-twice]

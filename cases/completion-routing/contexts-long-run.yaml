format: 1
title: 300 operations in a row each return their own context, as the queues wrap around
parties:
  sender:   {regions: {src: {size: 300, fill: pattern}}}
  receiver: {regions: {dst: {size: 300}}}
connect: [[sender, receiver]]
steps:
  - repeat: 300
    steps:
      - receiver: {receive: inbox, to: dst($i..$i+1)}
      - sender:   {send: message, from: src($i..$i+1)}
      - sender:   {expect: completion, of: message, rule: context-returned}
      - receiver: {expect: completion, of: inbox, rule: context-returned}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-in-place}
catches: [context-stale-after-wrap, receive-spoils-segment-ends, later-receive-shows-stale-error]

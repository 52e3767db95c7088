format: 1
title: An inline setter copies its buffer, with IBV_SEND_INLINE among the flags or without
about: ibv_wr_post(3) does not list that flag for wr_flags.
needs: [sender.verbs, sender.verbs-builders]
vary:
  flag: [yes, no]
parties:
  sender:
    endpoints: {ep: {verbs.extended: yes}}
    regions: {src: {size: 32, fill: 0x5A, later: yes}}
  receiver: {regions: {box: {size: 32}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: box}
  - sender:   {send: message, from: src, inject: yes, verbs.inline_flag: $flag}
  - sender:   {fill: src, with: 0x11}
  - sender:   {expect: completion, of: message, rule: VERBS-EX-03, stop: yes}
  - receiver: {await: inbox}
  - receiver: {expect: memory, at: box, equals: 0x5A, by: sender, rule: VERBS-EX-03}
catches: [setter-loses-last-byte]

format: 1
title: A setter joins buffers of different lengths, by key or inline
needs: [sender.verbs, sender.verbs-builders]
vary:
  setter:
    one-inline:  {inline: yes, source: src(..24)}
    inline-list: {inline: yes, source: [src(..4), src(4..24)]}
    even-list:   {inline: no, source: [src(..12), src(12..24)]}
    short-first: {inline: no, source: [src(..4), src(4..24)]}
    long-first:  {inline: no, source: [src(..20), src(20..24)]}
parties:
  sender:
    endpoints: {ep: {verbs.extended: yes}}
    regions: {src: {size: 24, fill: pattern}}
  receiver: {regions: {box: {size: 64}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: box}
  - sender:   {send: message, from: $source, inject: $inline}
  - sender:   {expect: completion, of: message, rule: VERBS-WR-03, stop: yes}
  - receiver: {expect: completion, of: inbox, len: 24, by: sender, rule: VERBS-WR-03}
  - receiver: {expect: memory, at: box(..24), equals: sender.src, by: sender, rule: VERBS-WR-03}
catches: [setter-loses-last-byte]

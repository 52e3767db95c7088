format: 1
title: A segment of no bytes is passed over, within a receive's list and at the end of a send's
needs: [max_segments >= 3]
vary:
  list:
    source:      {from: [src(..10), src(10..), src(10..10)], to: [dst]}
    destination: {from: [src], to: [dst(..7), dst(7..7), dst(7..)]}
parties:
  receiver: {regions: {dst: {size: 300}}}
  sender:   {regions: {src: {size: 300, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: $to}
  - sender:   {send: message, from: $from}
  - receiver: {expect: completion, of: inbox, len: 300, rule: empty-segment-skipped, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: empty-segment-skipped, by: either}
catches: [empty-segment-ends-list]

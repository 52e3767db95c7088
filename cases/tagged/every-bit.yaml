format: 1
title: Tags that differ in one bit do not match, also if it is the highest
needs: [ofi, tagged, tag_bits >= $width]
vary:
  bit:
    low:  {tag: 0x1, width: 2}
    "31": {tag: 0x80000000, width: 33}
    "32": {tag: 0x100000000, width: 34}
    "47": {tag: 0x800000000000, width: 49}
    top:  {tag: top, width: 2}
parties:
  receiver: {regions: {dst: {size: 16}}}
  sender:   {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: without, to: dst(..8), ofi.tag: 0}
  - receiver: {receive: with, to: dst(8..), ofi.tag: $tag}
  - sender:   {send: set, from: src(8..), ofi.tag: $tag}
  - receiver: {expect: completion, context: with, rule: OFI-EP-31, by: either}
  - sender:   {send: clear, from: src(..8), ofi.tag: 0}
  - receiver: {expect: completion, of: without, rule: OFI-EP-31, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-EP-31, by: either}
catches: [tag-cut-to-32-bits, later-receive-shows-stale-error]

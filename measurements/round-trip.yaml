format: 1
title: The round trip of a message and its echo
one-at-a-time: yes
vary:
  size: [64, 1, 4KiB, 64KiB, 1MiB]
  inject: [if-small, no]
  misalign: [0, 1]
parties:
  initiator:
    regions:
      src:  {size: $size, offset: $misalign, fill: pattern}
      echo: {size: $size, offset: $misalign}
  target: {regions: {dst: {size: $size, offset: $misalign}}}
connect: [[initiator, target]]
steps:
  - initiator: {measure: round-trip, from: src, to: target.dst, answer: echo, inject: $inject}
  - initiator: {control: memory, at: echo, equals: src}

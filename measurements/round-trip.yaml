format: 1
title: The round trip of a message and its reply
one-at-a-time: yes
vary:
  size: [64, 1, 4KiB, 64KiB, 1MiB]
  inject: [if-small, no]
  misalign: [0, 1]
  # An echo sends bytes that are still in the peer's cache; fi_pingpong sends a fixed buffer.
  reply:
    fixed: {from: target.fixed, bytes: target.fixed}
    echo:  {from: target.dst, bytes: src}
parties:
  initiator:
    regions:
      src:  {size: $size, offset: $misalign, fill: pattern}
      back: {size: $size, offset: $misalign}
  target:
    regions:
      dst:   {size: $size, offset: $misalign}
      fixed: {size: $size, offset: $misalign, fill: pattern}
connect: [[initiator, target]]
steps:
  - initiator: {measure: round-trip, from: src, to: target.dst, reply: $from, answer: back,
                inject: $inject}
  - target:    {control: memory, at: dst, equals: initiator.src}
  - initiator: {control: memory, at: back, equals: $bytes}

format: 1
title: The cost of the post call itself
about: Each call is timed alone. Why two programs disagree about it is usually one of these rows.
one-at-a-time: yes
vary:
  op: [send, write]
  size: [32, 1, 4KiB, 64KiB]
  inject: [no, yes]
  signal: {yes: {selective: no}, no: {selective: yes}}
  misalign: [0, 1, page-16]
  segments:
    1: {parts: src}
    2: {parts: [src(..16), src(16..)]}
    4: {parts: [src(..8), src(8..16), src(16..24), src(24..)]}
  after: [post, wait]
parties:
  initiator:
    endpoints: {ep: {selective: $selective}}
    regions: {src: {size: $size, offset: $misalign, fill: pattern}, ack: {size: 1}}
  target: {regions: {dst: {size: $size, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {measure: post, op: $op, from: $parts, to: target.dst, answer: ack,
                inject: $inject, signal: $signal, after: $after}
  - initiator: {settle: ep}
  - target:    {control: memory, at: dst, equals: initiator.src}

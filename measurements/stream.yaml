format: 1
title: Bandwidth and message rate, as the time of an acknowledged burst
one-at-a-time: yes
vary:
  size: [64, 4KiB, 64KiB, 1MiB]
  op: [send, write]
  inject: [no, if-small]
  signal: {yes: {selective: no}, no: {selective: yes}}
  burst: [16, 1]
parties:
  initiator:
    endpoints: {ep: {selective: $selective}}
    regions: {src: {size: $size, fill: pattern}, ack: {size: 1}}
  target: {regions: {dst: {size: $size, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {measure: stream, op: $op, from: src, to: target.dst, answer: ack, burst: $burst,
                inject: $inject, signal: $signal}
  - initiator: {settle: ep}
  - target:    {control: memory, at: dst, equals: initiator.src}

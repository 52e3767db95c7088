format: 1
title: Threads that build on one queue pair and iterate over its queues lose and repeat nothing
needs: [verbs, verbs-builders, verbs-extended-queues]
vary:
  batch: [1, 4]
parties:
  left: &side
    queues: {out: {verbs.extended: yes}, in: {verbs.extended: yes}}
    endpoints: {ep: {verbs.extended: yes, transmit: out, receive: in}}
  right: *side
connect: [[left, right]]
steps:
  - left: {crowd: built, threads: 2, count: 100, kinds: [send, send-data, write, read],
           sizes: [8, 700], window: 4, batch: $batch}
  - left: {expect: crowd, of: built, is: once, rule: VERBS-EX-04, stop: yes}
  - left: {expect: crowd, of: built, is: complete, rule: VERBS-EX-04}
  - left: {expect: crowd, of: built, is: whole, rule: PF-DECLARED}
catches: [setter-loses-last-byte]

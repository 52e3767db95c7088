format: 1
title: The transfers of many endpoints that share their queues are kept apart
parties:
  left: &side
    queues: [out, in]
    endpoints:
      a: &shared {transmit: out, receive: in, depth: 16}
      b: *shared
      c: *shared
      d: *shared
  right: *side
connect: [[left.a, right.a], [left.b, right.b], [left.c, right.c], [left.d, right.d]]
steps:
  - left: {crowd: bundle, count: 400, kinds: [send, tagged, write, write-data, read],
           sizes: [8, 700, 20KiB], window: 11, batch: 16}
  - left: {expect: crowd, of: bundle, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: bundle, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: bundle, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: bundle, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

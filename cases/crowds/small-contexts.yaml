format: 1
title: Every kind of transfer works between two endpoints whose contexts are full most of the time
about: >-
  So each call is put off, and each protocol runs out of room at each of its stages. A place that is
  not given back soon brings everything to a halt.
needs: [ofi, guards-queues, $asks]
vary:
  shape:
    short:     {asks: send, count: 800, sizes: [8, 300, 3000], delivered: no,
                kinds: &plain [send, write, write-data, read, fetch-add]}
    long:      {asks: send, count: 150, sizes: [8, 40KiB, 100KiB, 140KiB], delivered: no,
                kinds: [tagged, write, write-data, read, fetch-add]}
    delivered: {asks: delivery-complete, count: 300, sizes: [8, 3000, 20KiB], delivered: yes,
                kinds: *plain}
    copied:    {asks: device-memory, count: 300, sizes: [8, 3000, 40KiB], delivered: no,
                kinds: [tagged, write, write-data, read]}
parties:
  left:  &side {endpoints: {ep: {ofi.size: 8, depth: 8}}}
  right: *side
connect: [[left, right]]
steps:
  - left: {crowd: tight, count: $count, kinds: $kinds, sizes: $sizes, delivered: $delivered,
           forms: [default, vector, message, inject], window: 60, receives: 2}
  - left: {expect: crowd, of: tight, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: tight, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: tight, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: tight, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

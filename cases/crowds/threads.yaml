format: 1
title: Threads that post on one endpoint and read its queues at once lose and mix up nothing
vary:
  shape:
    small: {count: 1500, sizes: [8, 100, 2000]}
    large: {count: 100, sizes: [8, 20KiB, 140KiB]}
parties: {left: {}, right: {}}
connect: [[left, right]]
steps:
  - left: {crowd: threaded, threads: 4, count: $count, sizes: $sizes, window: 7, receives: 4,
           batch: 2, interrupt: yes, kinds: [send, tagged, write, read, fetch-add]}
  - left: {expect: crowd, of: threaded, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: threaded, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: threaded, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: threaded, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

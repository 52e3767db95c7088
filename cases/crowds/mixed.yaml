format: 1
title: Every kind, size and form of transfer works amid all the others, in both directions
vary:
  shape:
    small: {count: 3000, sizes: [8, 65, 200, 1000, 4097]}
    large: {count: 300, sizes: [9, 9KiB, 17KiB, 70KiB, 150KiB]}
parties: {left: {}, right: {}}
connect: [[left, right]]
steps:
  - left: {crowd: mix, count: $count, sizes: $sizes, window: 29, batch: 4,
           kinds: [send, send-data, tagged, write, write-data, read, fetch-add],
           forms: [default, vector, message, inject]}
  - left: {expect: crowd, of: mix, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: mix, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: mix, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: mix, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

format: 1
title: Messages that mostly come before their receives all arrive, in both directions
about: >-
  Each side keeps two receives posted, against many sends. So messages wait, and receives are posted
  at every stage of a message's arrival.
vary:
  kind: [send, tagged]
  shape:
    small: {count: 2000, sizes: [8, 300, 3000]}
    large: {count: 200, sizes: [64, 12KiB, 40KiB, 100KiB, 300KiB]}
parties: {left: {}, right: {}}
connect: [[left, right]]
steps:
  - left: {crowd: early, count: $count, kinds: $kind, sizes: $sizes, window: 23, receives: 2,
           forms: [default, vector]}
  - left: {expect: crowd, of: early, is: complete, rule: message-waits-for-receive}
  - left: {expect: crowd, of: early, is: whole, rule: message-whole}
  - left: {expect: crowd, of: early, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: early, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

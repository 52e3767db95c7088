format: 1
title: Each call that posts can be made from several threads at once
about: >-
  A provider locks in each of its calls, and so may forget it in one. The transfers are short and go
  one way, so that the threads spend their time in those calls, and are interrupted there.
needs: [ofi]
vary:
  calls:
    inject:   {count: 9000, kinds: [send, tagged], forms: inject}
    messages: {count: 5000, kinds: [send, tagged], forms: [default, vector, message]}
    remote:   {count: 1500, kinds: [write, write-data, read, fetch-add],
               forms: [default, vector, message, inject]}
parties: {left: {}, right: {}}
connect: [[left, right]]
steps:
  - left: {crowd: racing, flow: out, threads: 3, interrupt: yes, count: $count, sizes: [8, 40],
           kinds: $kinds, forms: $forms, window: 32, round: 300, batch: 16}
  - left: {expect: crowd, of: racing, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: racing, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: racing, is: once, rule: PF-STRAY}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats]

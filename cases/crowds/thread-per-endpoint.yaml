format: 1
title: Threads that each have an endpoint and its queues work side by side from their first transfer
about: The endpoints share their zone, and so its regions and what it knows of the one peer.
vary:
  toward:
    one: {pairs: [[left.a, right.a], [left.b, right.a], [left.c, right.a], [left.d, right.a]]}
    each: {pairs: [[left.a, right.a], [left.b, right.b], [left.c, right.c], [left.d, right.d]]}
parties:
  left:  {endpoints: [a, b, c, d]}
  right: {endpoints: [a, b, c, d]}
connect: $pairs
steps:
  - left: {crowd: apart, threads: 4, share: no, count: 300, sizes: [8, 2000, 20KiB], window: 7,
           kinds: [send, tagged, write, read], interrupt: yes}
  - left: {expect: crowd, of: apart, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: apart, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: apart, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: apart, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

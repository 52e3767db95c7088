format: 1
title: Receives that name their sender keep the messages of several peers apart
about: >-
  The peers number each other differently. Tagged receives name their sender, and the others do not.
needs: [ofi, tagged, $asks]
vary:
  shape:
    plain:  {asks: send, count: 150, kinds: [tagged, send, tagged, write-data, fetch-add]}
    copied: {asks: device-memory, count: 100, kinds: [tagged, send, write, write-data, read]}
parties: {hub: {}, a: {}, b: {}}
connect: [[a, b], [a, hub], [b, hub]]
steps:
  - hub: {crowd: star, count: $count, kinds: $kinds, sizes: [8, 3000, 40KiB, 140KiB], window: 20,
          receives: 2, directed: yes}
  - hub: {expect: crowd, of: star, is: complete, rule: PF-DECLARED}
  - hub: {expect: crowd, of: star, is: whole, rule: PF-DECLARED}
  - hub: {expect: crowd, of: star, is: once, rule: PF-STRAY}
  - hub: {expect: crowd, of: star, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

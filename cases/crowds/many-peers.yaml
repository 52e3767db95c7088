format: 1
title: The transfers of many peers to one endpoint, and back, are kept apart
needs: [connectionless]
vary:
  shape:
    small: {count: 500, sizes: [8, 500, 5000]}
    large: {count: 40, sizes: [64, 20KiB, 140KiB]}
parties: {hub: {}, a: {}, b: {}, c: {}, d: {}}
connect: [[a, hub], [b, hub], [c, hub], [d, hub]]
steps:
  - hub: {crowd: star, count: $count, kinds: [send, tagged, write, read], sizes: $sizes, window: 7,
          receives: 3, batch: 8}
  - hub: {expect: crowd, of: star, is: complete, rule: PF-DECLARED}
  - hub: {expect: crowd, of: star, is: whole, rule: PF-DECLARED}
  - hub: {expect: crowd, of: star, is: once, rule: PF-STRAY}
  - hub: {expect: crowd, of: star, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

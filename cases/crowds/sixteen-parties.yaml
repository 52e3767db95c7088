format: 1
title: Fifteen peers that all start at once reach one endpoint, and are reached by it
needs: [connectionless]
parties: {hub: {}, a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}, j: {}, k: {},
          l: {}, m: {}, n: {}, o: {}}
connect: [[a, hub], [b, hub], [c, hub], [d, hub], [e, hub], [f, hub], [g, hub], [h, hub], [i, hub],
          [j, hub], [k, hub], [l, hub], [m, hub], [n, hub], [o, hub]]
steps:
  - hub: {crowd: star, count: 24, kinds: [send, tagged], sizes: [16, 20KiB], window: 4}
  - hub: {expect: crowd, of: star, is: complete, rule: send-works}
  - hub: {expect: crowd, of: star, is: whole, rule: message-whole}
  - hub: {expect: crowd, of: star, is: once, rule: PF-STRAY}
  - hub: {expect: crowd, of: star, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

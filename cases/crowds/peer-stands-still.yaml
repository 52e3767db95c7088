format: 1
title: What piles up while a peer stands still is all delivered, once that goes on
about: >-
  The first message makes the connection, so that a refusal is one for lack of room. Some providers
  queue without limit, and never refuse.
needs: [retries-sends]
vary:
  shape:
    tiny: {kinds: [send, tagged], size: 8, count: 4000, window: 2000}
    medium: {kinds: [send, tagged], size: 3000, count: 3000, window: 1500}
    reads: {kinds: read, size: 2000, count: 3000, window: 2500}
parties:
  sender:   {regions: {src: {size: 8}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: dst}
  - sender:   {send: greeting, from: src, until: completed}
  - receiver: {await: greeting}
  - receiver: {hold: tx}
  - receiver: {hold: rx}
  - receiver: {hold: events}
  - sender:   {crowd: flood, flow: out, count: $count, kinds: $kinds, sizes: $size,
               window: $window}
  - receiver: {pause: now}
  - sender:   {observe: crowd, of: flood, is: refused}
  - receiver: {resume: now}
  - receiver: {release: tx}
  - receiver: {release: rx}
  - receiver: {release: events}
  - sender:   {expect: crowd, of: flood, is: complete, rule: PF-DECLARED}
  - sender:   {expect: crowd, of: flood, is: whole, rule: message-whole}
  - sender:   {expect: crowd, of: flood, is: once, rule: PF-STRAY}
  - sender:   {expect: crowd, of: flood, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

format: 1
title: A sender with a small queue and a peer that stands still is refused, and loses nothing
needs: [retries-sends]
vary:
  kind: [send, write, read]
  size: [8, 20KiB]
one-at-a-time: yes
parties:
  sender:
    endpoints: {ep: {depth: 4, ofi.size: 4}}
    regions: {src: {size: 8}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: greeting, to: dst}
  - sender:   {send: greeting, from: src, until: completed}
  - receiver: {await: greeting}
  - receiver: {hold: tx}
  - receiver: {hold: rx}
  - receiver: {hold: events}
  - sender:   {crowd: flood, flow: out, count: 300, kinds: $kind, sizes: $size, window: 150}
  - sender:   {assume: crowd, of: flood, is: refused}
  - receiver: {release: tx}
  - receiver: {release: rx}
  - receiver: {release: events}
  - sender:   {expect: crowd, of: flood, is: complete, rule: backlog-loses-nothing}
  - sender:   {expect: crowd, of: flood, is: whole, rule: backlog-loses-nothing}
  - sender:   {expect: crowd, of: flood, is: once, rule: PF-STRAY}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats]

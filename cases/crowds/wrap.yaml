format: 1
title: More messages than a 16-bit count holds all arrive once, whole and in order
vary:
  shape:
    singly: {kind: send, batch: 1}
    in-batches: {kind: send, batch: 16}
    tagged: {kind: tagged, batch: 7}
parties: {receiver: {}, sender: {}}
connect: [[sender, receiver]]
steps:
  - sender: {crowd: stream, flow: out, count: 66000, kinds: $kind, sizes: [8, 64], window: 61,
             batch: $batch}
  - sender: {expect: crowd, of: stream, is: complete, rule: send-works}
  - sender: {expect: crowd, of: stream, is: whole, rule: message-whole}
  - sender: {expect: crowd, of: stream, is: once, rule: PF-STRAY}
  - sender: {expect: crowd, of: stream, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

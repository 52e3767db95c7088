format: 1
title: An endpoint that is its own peer carries every kind of transfer
needs: [not remote-peers-only]
parties: {alone: {}}
connect: [[alone, alone]]
steps:
  - alone: {crowd: loop, count: 400, kinds: [send, tagged, write, write-data, read, fetch-add],
            sizes: [8, 3000, 20KiB, 140KiB], window: 25}
  - alone: {expect: crowd, of: loop, is: complete, rule: PF-DECLARED}
  - alone: {expect: crowd, of: loop, is: whole, rule: PF-DECLARED}
  - alone: {expect: crowd, of: loop, is: once, rule: PF-STRAY}
  - alone: {expect: crowd, of: loop, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken]

format: 1
title: An address comes and goes on one thread while others receive messages that wait
about: >-
  An insertion makes a provider go through the waiting messages, for those of the new address.
  Control calls are thread safe also under FI_THREAD_COMPLETION.
needs: [ofi, connectionless, $model, $matching]
vary:
  model: [control-threads, threads]
  matching: [send, directed-receives]
one-at-a-time: yes
parties:
  left:  {endpoints: {ep: {}, scout: {}}}
  right: {}
  idle:  {}
connect: [[left.ep, right], [left.scout, idle]]
steps:
  - left: {crowd: early, endpoint: ep, flow: in, count: 20000, kinds: [send, tagged], sizes: 8,
           window: 200, receives: 2, interrupt: yes}
  - left: {ofi.av_renew: scout, times: 3000, status: success, rule: OFI-AV-18}
  - left: {expect: crowd, of: early, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: early, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: early, is: once, rule: PF-STRAY}
  - left: {expect: crowd, of: early, is: in-order, rule: sends-in-order, if: send-after-send}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats,
          twentieth-send-overtaken, reinsertion-refused]

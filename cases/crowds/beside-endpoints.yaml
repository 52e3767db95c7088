format: 1
title: Endpoints and queues come and go on one thread while others transfer
about: They share the zone of the busy endpoint, and so its address vector and its progress.
needs: [threads]
parties:
  left:
    queues: {spare-queue: {later: yes}}
    endpoints: {ep: {}, spare: {later: yes, transmit: spare-queue, receive: spare-queue}}
  right: {}
connect: [[left.ep, right]]
steps:
  - left: {crowd: busy, endpoint: ep, threads: 2, count: 3000, kinds: [send, write, read],
           sizes: [8, 5000], interrupt: yes}
  - repeat: 12
    steps:
      - left: {create: spare-queue}
      - left: {create: spare}
      - left: {free: spare}
      - left: {free: spare-queue}
  - left: {expect: crowd, of: busy, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: once, rule: PF-STRAY}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats]

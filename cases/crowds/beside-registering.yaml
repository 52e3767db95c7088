format: 1
title: Regions come and go on one thread while others transfer
needs: [threads, not endpoint-frees-first]
parties:
  left:  &side {regions: {spare: {size: 64KiB, access: [remote-write], later: yes}}}
  right: *side
connect: [[left, right]]
steps:
  - left: {crowd: busy, threads: 2, count: 4000, kinds: [write, read, send], sizes: [8, 5000],
           interrupt: yes}
  - repeat: 150
    steps:
      - left:  {register: spare}
      - right: {register: spare}
      - left:  {free: spare}
      - right: {free: spare}
  - left: {expect: crowd, of: busy, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: once, rule: PF-STRAY}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats]

format: 1
title: Injected messages that wait no longer depend on their source
needs: [retries-sends, send-after-send, $uses]
vary:
  kind: {tagged: {uses: tagged, tag: 5}, send: {uses: send, tag: none}}
  len: [8, max_inject]
one-at-a-time: yes
parties:
  receiver: {regions: {dst: {size: 4*$len}}}
  sender:   {regions: {src: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - repeat: 4
    steps:
      - sender: {fill: src, with: $i+1}
      - sender: {send: message, from: src, may-fail: yes, stop: yes, form: inject, ofi.tag: $tag}
  - sender: {fill: src, with: 0}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: message-waits-for-receive}}]}
  - repeat: 4
    steps:
      - receiver: {receive: inbox, to: dst($i*$len..$i*$len+$len), until: completed, ofi.tag: $tag}
      - receiver: {expect: memory, at: dst($i*$len..$i*$len+$len), equals: $i+1,
                   rule: inject-copies, by: sender}
catches: [inject-reads-late]

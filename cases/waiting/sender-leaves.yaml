format: 1
title: A message that was delivered can be received after its sender has gone
about: >-
  A provider need not complete the send before there is a receive. Then the case ends early, with
  nothing judged.
needs: [ofi, connectionless, retries-sends, $uses, not regions-free-first]
vary:
  kind: {tagged: {uses: tagged, tag: 5}, send: {uses: send, tag: none}}
  how: [close, kill]
  len: [40, 12KiB]
one-at-a-time: yes
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: message, from: src, level: delivery, ofi.tag: $tag}
  - sender:   {ofi.await_briefly: message, within: 300, may-fail: yes, stop: yes}
  - sender:   {assume: completion, of: message}
  - sender:   {free: ep, if: $how = close}
  - sender:   {kill: now, if: $how = kill}
  - {repeat: 8, steps: [{receiver: {observe: nothing, queue: rx}}]}
  - receiver: {receive: inbox, to: dst, ofi.tag: $tag}
  - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-CQ-60, stop: yes}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-CQ-60}
catches: [delivery-reported-early, receive-spoils-segment-ends]

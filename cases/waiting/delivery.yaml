format: 1
title: A send that asks for delivery, and has to wait for its receive, completes once
about: It may complete while the message waits, or only after the receive.
needs: [retries-sends, send-after-send, $uses]
vary:
  message:
    empty:      {uses: tagged, tag: 5, len: 0}
    inline:     {uses: send, tag: none, len: 40}
    eager:      {uses: tagged, tag: 5, len: 3000}
    segmented:  {uses: send, tag: none, len: 40KiB}
    rendezvous: {uses: tagged, tag: 5, len: 300KiB}
parties:
  receiver: {regions: {dst: {size: 3*$len+24}}}
  sender:   {regions: {src: {size: 3*$len+24, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: first, from: src(..$len), level: delivery, ofi.tag: $tag}
  - sender:   {send: second, from: src($len..2*$len+8), level: transmit, ofi.tag: $tag,
               may-fail: yes, stop: yes}
  - sender:   {send: third, from: src(2*$len+8..), level: delivery, ofi.tag: $tag,
               may-fail: yes, stop: yes}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: message-waits-for-receive}}]}
  - receiver: {receive: one, to: dst(..$len), until: completed, ofi.tag: $tag}
  - receiver: {receive: two, to: dst($len..2*$len+8), until: completed, ofi.tag: $tag}
  - receiver: {receive: three, to: dst(2*$len+8..), until: completed, ofi.tag: $tag}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: message-waits-for-receive}
  - sender:   {expect: completion, of: first, rule: message-waits-for-receive, by: either}
  - sender:   {expect: completion, of: second, rule: message-waits-for-receive, by: either}
  - sender:   {expect: completion, of: third, rule: message-waits-for-receive, by: either}
catches: [large-send-loses-last-byte, level-loses-completion]

format: 1
title: Long messages of two senders arrive side by side, and each is whole when it completes
about: >-
  The left sender stops making progress, so that the right one's message, which began later, can end
  first. The receiver is the right one's second peer, so that they number each other differently.
needs: [connectionless, reliable, $uses]
vary:
  kind:
    send:   {uses: send, tag: none}
    tagged: {uses: tagged, tag: 5}
    copied: {uses: device-memory, tag: none}
  len: [100KiB, 3MiB]
parties:
  receiver: {regions: {one: {size: $len}, two: {size: $len}}}
  left:     {regions: {src: {size: $len, fill: pattern}}}
  right:    {regions: {src: {size: $len, fill: pattern}}}
connect: [[left, receiver], [left, right], [right, receiver]]
steps:
  - receiver: {receive: hello-left, to: one(..8)}
  - left:     {send: hello, from: src(..8), until: completed}
  - receiver: {await: hello-left}
  - receiver: {watch: one}
  - receiver: {watch: two}
  - receiver: {receive: from-left, to: one, ofi.tag: $tag}
  - receiver: {hold: tx}
  - receiver: {hold: rx}
  - left:     {send: slow, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}
  - left:     {hold: tx}
  - left:     {hold: rx}
  - receiver: {release: tx}
  - receiver: {release: rx}
  - {repeat: 8, steps: [{left: {observe: nothing, of: hello}}]}
  - receiver: {receive: from-right, to: two, ofi.tag: $tag}
  - right:    {send: fast, from: src, peer: receiver, ofi.tag: $tag}
  - {repeat: 8, steps: [{left: {observe: nothing, of: hello}}]}
  - left:     {release: tx}
  - left:     {release: rx}
  - receiver: {await: [from-left, from-right]}
  - receiver: {assume: memory, at: one(..8), equals: left.src(..8)}
  - receiver: {expect: memory, at: one, equals: left.src, as-of: from-left, rule: message-in-place}
  - receiver: {expect: memory, at: two, equals: right.src, as-of: from-right,
               rule: message-in-place}
  - left:     {expect: completion, of: slow, rule: message-whole, by: either}
  - right:    {expect: completion, of: fast, rule: message-whole, by: either}
catches: [large-send-loses-last-byte, long-send-shows-error]

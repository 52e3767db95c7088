format: 1
title: A message that waited fills a list of buffers, and nothing beyond its own length
about: The lengths stand for the inline, eager, segmented and rendezvous protocols.
needs: [retries-sends, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  len: [40, 3000, 40KiB+1, 3MiB+1]
parties:
  receiver: {regions: {dst: {size: $len+64}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: message, from: [src(..$len/2), src($len/2..)], ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: message-waits-for-receive}}]}
  - receiver: {receive: inbox, to: [dst(..7), dst(7..$len-3), dst($len-3..)], ofi.tag: $tag}
  - receiver: {expect: completion, of: inbox, len: $len, rule: message-waits-for-receive}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: scatter-in-order}
  - receiver: {expect: memory, at: dst($len..), equals: unchanged, rule: receive-tail-untouched}
  - sender:   {await: message}
catches: [large-send-loses-last-byte, first-segment-lost, receive-spoils-byte-after]

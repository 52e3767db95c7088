format: 1
title: A message that waited keeps its immediate data, and the next one has none
needs: [retries-sends, send-after-send, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  len: [0, 3000, 40KiB, 300KiB]
parties:
  receiver: {regions: {dst: {size: $len+8}}}
  sender:   {regions: {src: {size: $len+8}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: with, from: src(..$len), data: 0x7A5A5A7A, ofi.tag: $tag}
  - sender:   {send: without, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: data-waits-for-receive}}]}
  - receiver: {receive: first, to: dst, ofi.tag: $tag}
  - receiver: {expect: completion, of: first, len: $len, data: 0x7A5A5A7A,
               rule: send-data-delivered, by: either}
  - receiver: {receive: second, to: dst, ofi.tag: $tag}
  - receiver: {expect: completion, of: second, len: $len+8, data: none, rule: data-only-when-sent}
  - sender:   {await: [with, without]}
catches: [large-transfer-loses-data, data-sticks]

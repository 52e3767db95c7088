format: 1
title: A message that finds no receive is delivered once there is one
needs: [retries-sends]
vary:
  len: [8, page+1, 256KiB+1]
parties:
  receiver: {regions: {dst: {size: $len+8}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: message, from: src}
  - repeat: 20
    steps: [{receiver: {expect: nothing, rule: message-waits-for-receive}}]
  - receiver: {receive: inbox, to: dst}
  - receiver: {expect: completion, of: inbox, len: $len, rule: message-waits-for-receive}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: message-waits-for-receive}
  - receiver: {expect: memory, at: dst($len..), equals: unchanged, rule: receive-tail-untouched}
  - sender:   {expect: completion, of: message, rule: message-waits-for-receive, by: either}
catches: [large-send-loses-last-byte, receive-spoils-byte-after, send-shows-stale-error]

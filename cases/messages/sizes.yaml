format: 1
title: A message of any size arrives whole, with its length, and nothing more is written
about: The sizes lie at and around the points where providers change protocol.
needs: [max_message >= $len]
vary:
  len: [1, 63, 65, 257, 1025, page+1, 16KiB+1, 64KiB, 128KiB+1, 1MiB+3]
parties:
  receiver: {regions: {dst: {size: $len+64}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, until: completed}
  - receiver: {expect: completion, of: inbox, len: $len, rule: receive-length}
  - receiver: {expect: memory, at: dst(..$len), equals: sender.src, rule: message-whole, by: either}
  - receiver: {expect: memory, at: dst($len..), equals: unchanged, rule: receive-tail-untouched}
  - sender:   {expect: memory, at: src, equals: unchanged, rule: source-untouched}
catches: [large-send-loses-last-byte, receive-pads-to-word, send-spoils-source]

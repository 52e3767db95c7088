format: 1
title: An unaligned message is exact at every short length, and around the sizes where paths change
about: >-
  Implementations switch between inline, buffered and direct transfers at a round size, or at one
  less a header. So the lengths are all the short ones, and those on either side of round sizes.
needs: [max_message >= $most]
vary:
  lengths:
    1-to-130:    {count: 130, most: 130, len: 1+$i}
    below-4KiB:  {count: 72, most: 4KiB, len: 4KiB-72+$i}
    every-256:   {count: 48, most: 4KiB+1, len: ($i/3+1)*256+$i%3-1}
    every-4KiB:  {count: 45, most: 64KiB+1, len: ($i/3+2)*4KiB+$i%3-1}
    every-64KiB: {count: 9, most: 256KiB+1, len: ($i/3+2)*64KiB+$i%3-1}
parties:
  receiver: {regions: {dst: {size: $most+1, offset: page-7}}}
  sender:   {regions: {src: {size: $most, offset: page-2}}}
connect: [[sender, receiver]]
steps:
  - repeat: $count
    steps:
      - sender:   {fill: src, with: pattern}
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: message, from: src(..$len), until: completed}
      - receiver: {expect: completion, of: inbox, len: $len, rule: receive-length, by: either}
      - receiver: {expect: memory, at: dst(..$len), equals: sender.src(..$len),
                   rule: message-whole, by: either}
      - receiver: {expect: memory, at: dst($len..), equals: 0xEE, rule: receive-tail-untouched}
catches: [send-of-8k-is-short, receive-spoils-byte-after]

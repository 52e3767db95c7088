format: 1
title: Two endpoints of one process reach each other, and one outlives the other
needs: [reliable, not endpoint-keys, not regions-free-first, not remote-peers-only]
vary:
  len: [40, 300KiB]
parties:
  owner:
    endpoints: [a, b, c]
    regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}
  peer: {regions: {dst: {size: $len}}}
connect: [[owner.a, owner.b], [owner.c, peer]]
steps:
  - owner: {receive: inbox, endpoint: b, to: dst}
  - owner: {send: message, endpoint: a, from: src}
  - owner: {expect: completion, of: inbox, queue: b-rx, len: $len, rule: message-whole, stop: yes}
  - owner: {expect: memory, at: dst, equals: src, rule: message-whole}
  - owner: {await: message}
  - owner: {free: a}
  - owner: {free: b}
  - peer:  {receive: far, to: dst}
  - owner: {send: onward, endpoint: c, from: src}
  - peer:  {expect: completion, of: far, len: $len, rule: message-whole, by: either}
catches: [large-send-loses-last-byte, receive-spoils-segment-ends]

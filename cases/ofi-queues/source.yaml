format: 1
title: fi_cq_readfrom names the sender of each message
about: The fact `source` counts the receiver's peers in the order in which they were inserted.
needs: [ofi, source-addresses]
vary:
  len: [8, min(300KiB max_message)]
parties:
  receiver: {regions: {dst: {size: $len}}}
  left:     {regions: {src: {size: $len}}}
  right:    {regions: {src: {size: $len}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {receive: one, to: dst}
  - right:    {send: message, from: src}
  - receiver: {expect: completion, of: one, facts: {source: 2}, rule: OFI-CQ-33}
  - receiver: {receive: two, to: dst}
  - left:     {send: message, from: src}
  - receiver: {expect: completion, of: two, facts: {source: 1}, rule: OFI-CQ-33}
catches: [source-always-first, source-off-by-one]

format: 1
title: In a read of several tagged entries, each has its own tag and its own sender
needs: [ofi, tagged, source-addresses]
parties:
  receiver: {regions: {dst: {size: 16}}}
  left:     {regions: {src: {size: 8, fill: pattern}}}
  right:    {regions: {src: {size: 8, fill: pattern}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {receive: one, to: dst(..8), ofi.tag: 1}
  - receiver: {receive: two, to: dst(8..), ofi.tag: 2}
  - right:    {send: message, from: src, ofi.tag: 1}
  - left:     {send: message, from: src, ofi.tag: 2}
  - receiver: {ofi.await_memory: dst}
  - receiver: {ofi.cq_read: rx, call: fi_cq_readfrom, count: 2, total: 2}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: one, facts: {tag: 1}, rule: OFI-CQ-27}
  - receiver: {expect: completion, of: two, facts: {tag: 2}, rule: OFI-CQ-27}
  - receiver: {expect: completion, of: one, facts: {source: 2}, rule: OFI-CQ-33}
  - receiver: {expect: completion, of: two, facts: {source: 1}, rule: OFI-CQ-33}
catches: [source-always-first, tag-off-by-one, source-off-by-one]

format: 1
title: When a sender closes with its message still waiting, others are heard as before
about: >-
  The abandoned message may be received, fail its receive, or be gone. So the receiver asks for it
  by a tag of its own, and judges only the friend's.
needs: [ofi, tagged, connectionless, retries-sends, not regions-free-first]
vary:
  len: [40, 40KiB, 300KiB]
parties:
  receiver: {regions: {dst: {size: $len}, spare: {size: $len}}}
  quitter:  {regions: {src: {size: $len}}}
  friend:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[quitter, receiver], [friend, receiver]]
steps:
  - quitter:  {send: abandoned, from: src, may-fail: yes, ofi.tag: 1}
  - friend:   {send: message, from: src, ofi.tag: 2}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: OFI-DOMAIN-01}}]}
  - quitter:  {free: ep}
  - {repeat: 8, steps: [{receiver: {observe: nothing, queue: rx}}]}
  - receiver: {receive: orphan, to: spare, may-fail: yes, ofi.tag: 1}
  - receiver: {receive: inbox, to: dst, ofi.tag: 2}
  - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-DOMAIN-62, stop: yes}
  - receiver: {expect: memory, at: dst, equals: friend.src, rule: OFI-TAG-05}
catches: [first-segment-lost]

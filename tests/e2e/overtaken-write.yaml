format: 1
title: A write that waits behind a read completes, and so does a send that is posted meanwhile
about: >-
  This forces the timing that completion-routing/contexts meets by chance: the send is posted after
  the target's first answer and before its second. It is no case of the suite, because a provider
  may refuse to take a post while no queue is read.
vary:
  len: [8, 256KiB]
parties:
  initiator: {regions: {src: {size: $len, fill: pattern}, dst: {size: 8}}}
  target:
    regions:
      data: {size: $len, access: [remote-read, remote-write]}
      box:  {size: $len}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box}
  - target:    {hold: tx}
  - target:    {hold: rx}
  - initiator: {hold: tx}
  - initiator: {hold: rx}
  - initiator: {read: get, from: target.data(..8), to: dst}
  - initiator: {write: put, from: src, to: target.data}
  - target:    {release: tx}
  - target:    {observe: nothing}
  - target:    {hold: tx}
  - initiator: {release: tx}
  - initiator: {release: rx}
  - initiator: {observe: nothing}
  - initiator: {send: message, from: src}
  - target:    {release: tx}
  - target:    {release: rx}
  - initiator: {control: completion, of: get, rule: read-works}
  - initiator: {expect: completion, of: put, rule: context-returned}
  - initiator: {expect: completion, of: message, rule: context-returned}

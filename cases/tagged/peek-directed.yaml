format: 1
title: A peek that names a sender finds that sender's message, and no other's
about: One peer has never sent, one has sent another tag, and the one that is sought comes last.
needs: [ofi, tagged, connectionless, directed-receives, retries-sends, send-after-send]
vary:
  len: [40, 300KiB]
parties:
  receiver: {regions: {dst: {size: $len+1}, box: {size: 8}}}
  silent:   {}
  other:    {regions: {src: {size: $len+1}}}
  sought:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[silent, receiver], [other, receiver], [sought, receiver]]
steps:
  - receiver: {receive: probe, to: [], ofi.tag: 5, ofi.flags: FI_PEEK}
  - receiver: {assume: completion, of: probe, status: FI_ENOMSG}
  - other:    {send: decoy, from: src, ofi.tag: 5, may-fail: yes}
  - receiver: {receive: marker, to: box, ofi.tag: 9}
  - other:    {send: marker-out, from: src(..8), ofi.tag: 9, may-fail: yes, stop: yes}
  - receiver: {assume: completion, of: marker}
  - sought:   {send: message, from: src, ofi.tag: 5}
  - receiver: {receive: last, to: box, ofi.tag: 9}
  - sought:   {send: last-out, from: src(..8), ofi.tag: 9, may-fail: yes, stop: yes}
  - receiver: {assume: completion, of: last}
  - receiver: {receive: of-silent, to: [], ofi.tag: 5, ofi.flags: FI_PEEK, peer: silent,
               ofi.directed: yes}
  - receiver: {expect: completion, of: of-silent, status: FI_ENOMSG, rule: OFI-TAG-19, stop: yes}
  - receiver: {receive: of-other, to: [], ofi.tag: 6, ofi.flags: FI_PEEK, peer: other,
               ofi.directed: yes}
  - receiver: {control: completion, of: of-other, status: FI_ENOMSG, rule: OFI-TAG-19}
  - receiver: {receive: peek, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, FI_CLAIM], peer: sought,
               ofi.directed: yes}
  - receiver: {expect: completion, of: peek, len: $len, rule: OFI-TAG-21, stop: yes}
  - receiver: {receive: claim, to: dst(..$len), ofi.tag: 5, ofi.claim: peek, peer: sought,
               ofi.directed: yes, until: completed}
  - receiver: {expect: memory, at: dst(..$len), equals: sought.src, rule: OFI-TAG-23}
  - receiver: {receive: rest, to: dst, ofi.tag: 5, until: completed}
catches: [source-ignored, peek-reports-eager-part, receive-spoils-segment-ends]

format: 1
title: An endpoint works on after a peer that went in the middle of its first contact
about: The owner makes no call between the peer's first send and its end.
needs: [ofi, connectionless, reliable, tagged, not regions-free-first]
vary:
  peer: [closes, killed]
parties:
  owner:   {regions: {dst: {size: 5000}, spare: {size: 8}}}
  quitter: {regions: {src: {size: 8}}}
  friend:  {regions: {src: {size: 5000, fill: pattern}}}
connect: [[quitter, owner], [friend, owner]]
steps:
  - owner:   {hold: tx}
  - owner:   {hold: rx}
  - quitter: {send: lost, from: src, ofi.tag: 1, status: [success, again, error], may-fail: yes}
  - {repeat: 4, steps: [{quitter: {observe: nothing, queue: rx}}]}
  - quitter: {free: ep, if: $peer = closes}
  - quitter: {kill: now, if: $peer = killed}
  - owner:   {release: tx}
  - owner:   {release: rx}
  - owner:   {receive: inbox, to: dst, ofi.tag: 2}
  - owner:   {receive: remains, to: spare, ofi.tag: 1, may-fail: yes}
  - friend:  {send: message, from: src, ofi.tag: 2}
  - owner:   {expect: completion, of: inbox, rule: OFI-DOMAIN-62, stop: yes}
  - owner:   {expect: memory, at: dst, equals: friend.src, rule: OFI-MSG-06, by: either}
catches: [send-drops-partial-page]

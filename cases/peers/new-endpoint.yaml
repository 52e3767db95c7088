format: 1
title: An endpoint that joins a vector reaches the peers that were inserted before it
about: The first endpoint has used the peer, and stays or is freed.
needs: [ofi, connectionless, zone-regions]
vary:
  first: [stays, freed]
parties:
  owner:
    endpoints: {old: {}, new: {later: yes}}
    regions: {src: {size: 1000, fill: pattern}}
  peer: {regions: {dst: {size: 1000}}}
connect: [[owner.old, peer]]
steps:
  - peer:  {receive: hello-in, to: dst}
  - owner: {send: hello, from: src(..8), until: completed}
  - peer:  {await: hello-in}
  - owner: {free: old, if: $first = freed}
  - owner: {create: new}
  - peer:  {receive: inbox, to: dst}
  - owner: {send: message, endpoint: new, from: src, ofi.peer: 1}
  - owner: {expect: completion, of: message, queue: new-tx, rule: OFI-AV-65, stop: yes}
  - peer:  {expect: completion, of: inbox, len: 1000, rule: OFI-AV-65, by: either}
catches: [outbound-to-first-endpoint, receive-counts-header]

format: 1
title: A completion that was written before a shutdown can be read after it
needs: [ofi, connected, delivery-complete]
parties:
  owner: {regions: {dst: {size: 8}}}
  peer:  {regions: {src: {size: 8}}}
connect: [[peer, owner]]
steps:
  - owner: {receive: inbox, to: dst}
  - owner: {hold: rx}
  - peer:  {send: message, from: src, level: delivery, until: completed}
  - owner: {disconnect: ep}
  - owner: {release: rx}
  - owner: {expect: completion, of: inbox, len: 8, rule: OFI-CM-05}
catches: [shutdown-empties-queue]

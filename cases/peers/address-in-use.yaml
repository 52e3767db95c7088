format: 1
title: An endpoint that asked for an address in use can be closed, and leaves its holder alone
about: Whether fi_setname or fi_enable refuses the address, or neither, is only recorded.
needs: [ofi, connectionless, zone-regions]
parties:
  owner:
    endpoints: {ep: {}, rival: {later: yes, ofi.omit: enable}}
    regions: {src: {size: 8}}
  holder: {regions: {dst: {size: 8}}}
connect: [[owner.ep, holder]]
steps:
  - owner:  {create: rival}
  - owner:  {ofi.setname: rival, peer: 1, may-fail: yes}
  - owner:  {ofi.enable: rival, may-fail: yes}
  - owner:  {free: rival, status: success, rule: OFI-CM-91, blocks: yes, stop: yes}
  - holder: {receive: inbox, to: dst}
  - owner:  {send: message, from: src}
  - holder: {control: completion, of: inbox, rule: OFI-CM-91, by: owner}
catches: [setname-keeps-busy]

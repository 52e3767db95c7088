format: 1
title: The release of a multi-receive buffer is reported where receives are not
needs: [ofi, multi-receives, reliable]
parties:
  receiver:
    endpoints: {ep: {ofi.min-multi-receive: 1024, ofi.selective-receives: yes}}
    regions: {dst: {size: 2500}}
  sender: {regions: {src: {size: 1000, fill: 1}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.multi_recv: inbox, to: dst, flags: FI_MULTI_RECV, signal: no}
  - sender:   {send: a, from: src, until: completed}
  - sender:   {send: b, from: src, until: completed}
  - receiver: {ofi.multi_recv_wait: inbox, released: yes, facts: {releases: 1}, rule: OFI-MSG-25}
catches: [multi-receive-release-unflagged, multi-receive-release-lost]

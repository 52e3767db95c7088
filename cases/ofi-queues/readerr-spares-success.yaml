format: 1
title: fi_cq_readerr does not take a successful entry
needs: [ofi, reliable]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src}
  - repeat: 20
    steps:
      - receiver: {ofi.cq_read: rx, count: 0, may-fail: yes}
      - receiver: {ofi.cq_readerr: rx, status: FI_EAGAIN, rule: OFI-CQ-17}
  - receiver: {ofi.cq_read: rx, call: fi_cq_readfrom, total: 1, facts: {count: 1}, rule: OFI-CQ-36}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: inbox, len: 8, rule: OFI-CQ-36}
catches: [empty-readerr-returns-zero, readfrom-returns-zero]

format: 1
title: A read gives no more entries than it was asked for, and loses none
needs: [ofi, reliable]
parties:
  sender:   {regions: {src: {size: 8}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: warm-up, to: dst}
  - sender:   {send: warm-up, from: src, until: completed}
  - sender:   {hold: tx}
  - repeat: 6
    steps:
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: message-$i, from: src}
  - receiver: {await: inbox}
  - sender:   {ofi.cq_read: tx, count: 0, status: [success, FI_EAGAIN],
               facts: {most: 0, overrun: 0}, rule: OFI-CQ-13}
  - sender:   {ofi.cq_read: tx, count: 2, total: 6,
               facts: {count: 6, most: {at-most: 2}, overrun: 0}, rule: OFI-CQ-12}
  - sender:   {ofi.cq_read: tx, count: 2, status: FI_EAGAIN, rule: OFI-18}
  - sender:   {release: tx}
  - repeat: 6
    steps: [{sender: {expect: completion, of: message-$i, rule: OFI-CQ-12}}]
catches: [read-of-zero-takes-one, empty-read-returns-zero]

format: 1
title: A blocking read returns a completion, and else -FI_EAGAIN after its timeout
about: >-
  The timeout is 30 ms, and a read that returns within 20 is early by more than any clock's grain.
needs: [ofi, queue-waits]
vary:
  call: [fi_cq_sread, fi_cq_sreadfrom]
parties:
  receiver:
    queues: {tx: {ofi.wait: unspec}, rx: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  sender: {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {receive: inbox, to: dst}
  - receiver: {ofi.cq_read: rx, call: $call, timeout: 0, status: FI_EAGAIN, rule: OFI-CQ-38,
               blocks: yes}
  - receiver: {ofi.cq_read: rx, call: $call, timeout: 30, status: FI_EAGAIN, rule: OFI-CQ-38,
               blocks: yes}
  - receiver: {ofi.cq_read: rx, call: $call, timeout: 30, status: error,
               facts: {elapsed_ms: {at-least: 20}}, rule: OFI-CQ-39, blocks: yes}
  - sender:   {send: message, from: src}
  - receiver: {ofi.cq_read: rx, call: $call, timeout: 500, total: 1, facts: {count: 1},
               rule: OFI-CQ-37, blocks: yes}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: inbox, len: 8, rule: OFI-CQ-37}
catches: [sread-reports-timeout, sread-does-not-wait, sread-returns-zero]

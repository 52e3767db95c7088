format: 1
title: fi_cq_sreadfrom names the sender too
needs: [ofi, queue-waits, source-addresses]
parties:
  receiver:
    queues: {tx: {ofi.wait: unspec}, rx: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  left:  {}
  right: {regions: {src: {size: 8, fill: pattern}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {receive: inbox, to: dst}
  - right:    {send: message, from: src}
  - receiver: {ofi.await_memory: dst}
  - receiver: {ofi.cq_read: rx, call: fi_cq_sreadfrom, timeout: 200, total: 1, facts: {count: 1},
               rule: OFI-CQ-37, blocks: yes}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-CQ-33}
catches: [sreadfrom-gives-no-source, sread-returns-zero]

format: 1
title: In a read of several entries, each has its own context, length and data
needs: [ofi, reliable, send-after-send, $use]
vary:
  format:
    data:   {name: data, use: send, rule: OFI-CQ-10}
    tagged: {name: tagged, use: tagged, rule: OFI-CQ-11}
parties:
  receiver:
    queues: {tx: {}, rx: {ofi.format: $name}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 5*8}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - repeat: 5
    steps:
      - receiver: {receive: inbox-$i, to: dst(8*$i..8*$i+8)}
      - sender:   {send: message, from: src(..$i+1), data: 0x01010101*($i+1)}
  - receiver: {ofi.await_memory: dst(32..37)}
  - receiver: {ofi.cq_read: rx, count: 3, total: 5, rule: OFI-CQ-12,
               facts: {count: 5, most: {at-most: 3}, overrun: 0}}
  - receiver: {release: rx}
  - repeat: 5
    steps:
      - receiver: {expect: completion, of: inbox-$i, op: receive, len: $i+1,
                   data: 0x01010101*($i+1), rule: $rule}
catches: [batch-repeats-data]

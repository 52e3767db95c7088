format: 1
title: Each format of a queue has its own fields, and its own size
needs: [ofi, $use]
vary:
  format:
    context: {name: context, use: send, rule: OFI-CQ-08}
    msg:     {name: msg, use: send, rule: OFI-CQ-09}
    data:    {name: data, use: send, rule: OFI-CQ-10}
    tagged:  {name: tagged, use: tagged, rule: OFI-CQ-11}
parties:
  receiver:
    queues: {tx: {ofi.format: $name}, rx: {ofi.format: $name}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 64}}
  sender: {regions: {src: {size: 21, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {receive: one, to: dst(..32)}
  - receiver: {receive: two, to: dst(32..)}
  - sender:   {send: a, from: src}
  - sender:   {send: b, from: src}
  - receiver: {ofi.cq_read: rx, count: 2, total: 2, facts: {count: 2, overrun: 0}, rule: $rule}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: one, rule: $rule}
  - receiver: {expect: completion, of: two, rule: $rule}
  - receiver: {expect: completion, of: two, op: receive, len: 21, rule: $rule, if: $name != context}
catches: [entry-always-tagged-size, later-receive-shows-stale-error, receive-shows-stale-error]

format: 1
title: A multi-receive buffer that its first message uses up is released, and counts that message
about: The message fills it exactly, or leaves less than the minimum. The next buffer goes on.
needs: [ofi, multi-receives, retries-sends, send-after-send, counters]
vary:
  room:
    exact: {len: 1024, spare: 0}
    little: {len: 1024, spare: 32}
    long: {len: 307200, spare: 32}
  first: [receive, message]
parties:
  receiver:
    endpoints: {ep: {ofi.min-multi-receive: 64, ofi.counters: receive}}
    regions: {small: {size: $len+$spare}, large: {size: 4096}}
  sender: {regions: {a: {size: $len, fill: 1}, b: {size: 16, fill: 2}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.multi_recv: one, to: small, flags: FI_MULTI_RECV, if: $first = receive}
  - sender:   {send: first, from: a}
  - sender:   {send: second, from: b, may-fail: yes, stop: yes}
  - sender:   {send: third, from: b, may-fail: yes, stop: yes}
  - receiver: {drain: 8}
  - receiver: {ofi.multi_recv: one, to: small, flags: FI_MULTI_RECV, if: $first = message}
  - receiver: {ofi.multi_recv_wait: one, messages: 1, released: yes, rule: OFI-MSG-24, stop: yes,
               facts: {contents: $len-of-1, errors: 0, releases: 1}}
  - receiver: {ofi.multi_recv: two, to: large, flags: FI_MULTI_RECV}
  - receiver: {ofi.multi_recv_wait: two, messages: 2, rule: OFI-MSG-23, stop: yes,
               facts: {contents: 16-of-2 16-of-2, releases: 0}}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 3, facts: {value: 3, errors: 0},
               rule: OFI-CNTR-01}
catches: [multi-receive-length-off, multi-receive-entry-lost, counter-one-ahead]

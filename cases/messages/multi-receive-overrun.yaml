format: 1
title: A message that is longer than the rest of a multi-receive buffer stays inside it
about: It may be cut short, fail, or go to the next buffer. A buffer is released at most once.
needs: [ofi, multi-receives, retries-sends, send-after-send]
vary:
  taken: [0, 1]
  first: [receive, message]
parties:
  receiver:
    endpoints: {ep: {ofi.min-multi-receive: 64}}
    regions: {dst: {size: 4096}, other: {size: 4096}}
  sender: {regions: {a: {size: 512, fill: 1}, b: {size: 2000, fill: 2}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.multi_recv: one, to: dst(..1024), flags: FI_MULTI_RECV, if: $first = receive}
  - sender:   {send: short, from: a, if: $taken = 1}
  - sender:   {send: long, from: b, may-fail: yes, stop: yes}
  - receiver: {drain: 8}
  - receiver: {ofi.multi_recv: one, to: dst(..1024), flags: FI_MULTI_RECV, if: $first = message}
  - receiver: {ofi.multi_recv: two, to: other, flags: FI_MULTI_RECV, may-fail: yes}
  - receiver: {ofi.multi_recv_wait: one, messages: $taken}
  - receiver: {drain: 8}
  - receiver: {ofi.multi_recv_wait: one, facts: {releases: {at-most: 1}}, rule: OFI-CQ-32}
  - receiver: {expect: memory, at: dst(1024..), equals: unchanged, rule: OFI-DOMAIN-04}
catches: [multi-receive-always-released, failed-receive-overruns]

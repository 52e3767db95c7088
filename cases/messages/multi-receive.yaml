format: 1
title: One buffer takes message after message until too little is left
about: >-
  Each fact of `contents` is a message's length and the one byte that it consists of, read where its
  entry points.
needs: [ofi, multi-receives, send-after-send, reliable]
vary:
  posted-by:
    call:     {defaults: 0, rule: OFI-MSG-23}
    op_flags: {defaults: FI_MULTI_RECV, rule: OFI-EP-15}
parties:
  receiver:
    endpoints: {ep: {ofi.min-multi-receive: 1024, ofi.receive-flags: $defaults}}
    regions: {first: {size: 4000}, second: {size: 4000}}
  sender: {regions: {a: {size: 1024, fill: 1}, b: {size: 1000, fill: 2}, c: {size: 1016, fill: 3}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.multi_recv: one, to: first, flags: FI_MULTI_RECV}
  - receiver: {ofi.multi_recv: two, to: second, flags: FI_MULTI_RECV}
  - sender:   {send: msg-a, from: a, until: completed}
  - sender:   {send: msg-b, from: b, until: completed}
  - receiver: {ofi.multi_recv_wait: one, messages: 2, facts: {count: 2, errors: 0, releases: 0},
               rule: $rule}
  - sender:   {send: msg-c, from: c, until: completed}
  - sender:   {send: msg-d, from: a, until: completed}
  - receiver: {ofi.multi_recv_wait: one, messages: 3, released: yes, facts: {count: 3},
               rule: OFI-MSG-24}
  - receiver: {ofi.multi_recv_wait: two, messages: 1, facts: {contents: 1024-of-1},
               rule: OFI-MSG-24}
  - receiver: {ofi.multi_recv_wait: one, facts: {contents: {has: 1024-of-1 1000-of-2 1016-of-3}},
               rule: OFI-CQ-28}
  - receiver: {ofi.multi_recv_wait: one, facts: {releases: 1, after_release: 0}, rule: OFI-CQ-32}
catches: [multi-receive-buf-is-start, multi-receive-release-unflagged, multi-receive-length-off,
          multi-receive-always-released]

format: 1
title: In a multi-receive buffer each message has its own CQ data, and an empty one has an entry
needs: [ofi, multi-receives, reliable]
vary:
  middle: [data, empty]
parties:
  receiver: {regions: {dst: {size: 1MiB}}}
  sender: {regions: {a: {size: 64, fill: 1}, b: {size: 32, fill: 2}, c: {size: 16, fill: 3}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.option: ep, name: FI_OPT_MIN_MULTI_RECV, facts: {value: {at-most: 512KiB}},
               may-fail: yes, stop: yes}
  - receiver: {ofi.multi_recv: inbox, to: dst, flags: FI_MULTI_RECV}
  - sender:   {send: first, from: a, until: completed}
  - sender:   {send: second, from: b, data: 77, until: completed, if: $middle = data}
  - sender:   {send: second, from: [], until: completed, if: $middle = empty}
  - sender:   {send: third, from: c, until: completed}
  - receiver: {ofi.multi_recv_wait: inbox, messages: 3, facts: {count: 3, errors: 0},
               rule: OFI-MSG-23, stop: yes}
  - receiver: {ofi.multi_recv_wait: inbox, facts: {contents: {has: 64-of-1 16-of-3}},
               rule: OFI-CQ-28}
  - receiver: {ofi.multi_recv_wait: inbox, facts: {contents: {has: 32-of-2-with-77}}, rule: OFI-11,
               by: either, if: $middle = data}
catches: [multi-receive-loses-data, multi-receive-skips-empty, multi-receive-length-off,
          multi-receive-entry-lost]

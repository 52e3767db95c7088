format: 1
title: A multi-receive buffer takes the messages that waited for it, and then those that follow
about: >-
  Three messages wait. The first buffer is released after two of them. The second takes the third,
  stays posted, and takes a fourth.
needs: [ofi, multi-receives, retries-sends, send-after-send]
vary:
  len: [64, 3072, 40960, 307200]
parties:
  receiver:
    endpoints: {ep: {ofi.min-multi-receive: 64}}
    regions: {small: {size: 2*$len+8}, large: {size: 2*$len+1MiB}}
  sender:
    regions:
      a: {size: $len, fill: 1}
      b: {size: $len, fill: 2}
      c: {size: $len, fill: 3}
      d: {size: 16, fill: 4}
connect: [[sender, receiver]]
steps:
  - sender:   {send: first, from: a}
  - sender:   {send: second, from: b, may-fail: yes, stop: yes}
  - sender:   {send: third, from: c, may-fail: yes, stop: yes}
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01}}]}
  - receiver: {ofi.multi_recv: one, to: small, flags: FI_MULTI_RECV}
  - receiver: {ofi.multi_recv_wait: one, messages: 2, released: yes, rule: OFI-MSG-24, stop: yes,
               facts: {count: 2, errors: 0, releases: 1}}
  - receiver: {ofi.multi_recv: two, to: large, flags: FI_MULTI_RECV}
  - sender:   {send: fourth, from: d}
  - receiver: {ofi.multi_recv_wait: two, messages: 2, rule: OFI-MSG-23, stop: yes,
               facts: {count: 2, errors: 0, releases: 0}}
  - receiver: {ofi.multi_recv_wait: one, rule: OFI-CQ-28,
               facts: {contents: {has: $len-of-1 $len-of-2}}}
  - receiver: {ofi.multi_recv_wait: two, rule: OFI-CQ-28,
               facts: {contents: {has: $len-of-3 16-of-4}}}
  - receiver: {ofi.multi_recv_wait: one, facts: {releases: 1, after_release: 0}, rule: OFI-CQ-32}
catches: [multi-receive-buf-is-start, multi-receive-always-released]

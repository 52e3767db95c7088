format: 1
title: A minimum that is set after enabling holds for the multi-receive buffers posted from then on
about: One message leaves 256 bytes, and a second leaves none. The minimum is above or below that.
needs: [ofi, api_version < 1.21, multi-receives, reliable]
vary:
  minimum: {below: {least: 64, takes: 2}, above: {least: 512, takes: 1}}
parties:
  receiver: {regions: {dst: {size: 1280}}}
  sender:   {regions: {a: {size: 1024}, b: {size: 256}}}
connect: [[sender, receiver]]
steps:
  - receiver: {ofi.option: ep, name: FI_OPT_MIN_MULTI_RECV, set: $least}
  - receiver: {ofi.multi_recv: inbox, to: dst, flags: FI_MULTI_RECV}
  - sender:   {send: first, from: a, until: completed}
  - receiver: {ofi.multi_recv_wait: inbox, messages: 1}
  - sender:   {send: second, from: b, if: $takes = 2}
  - receiver: {ofi.multi_recv_wait: inbox, released: yes, facts: {count: $takes, releases: 1},
               rule: OFI-EP-62}
catches: [setopt-does-nothing]

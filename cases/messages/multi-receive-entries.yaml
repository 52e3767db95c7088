format: 1
title: Each message in a multi-receive buffer has the entry and the count of an ordinary one
about: The buffer is large enough for any minimum. Its first message is from the second peer.
needs: [ofi, multi-receives, source-addresses, counters, retries-sends, completion-flags]
vary:
  first: [buffer, message]
  len: [64, 40960]
parties:
  receiver:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: 1MiB}}
  left:  {regions: {src: {size: $len, fill: 1}}}
  right: {regions: {src: {size: $len, fill: 2}}}
connect: [[left, receiver], [right, receiver]]
steps:
  - receiver: {ofi.multi_recv: buffer, to: dst, flags: FI_MULTI_RECV, if: $first = buffer}
  - right:    {send: one, from: src}
  - if: $first = message
    steps:
      - receiver: {drain: 8}
      - receiver: {ofi.multi_recv: buffer, to: dst, flags: FI_MULTI_RECV}
  - receiver: {ofi.multi_recv_wait: buffer, messages: 1, rule: OFI-MSG-23, stop: yes,
               facts: {count: 1, errors: 0, releases: 0, contents: $len-of-2}}
  - receiver: {ofi.multi_recv_wait: buffer, facts: {source: 2}, rule: OFI-CQ-33}
  - receiver: {ofi.multi_recv_wait: buffer, facts: {flags: {has: FI_RECV}}, rule: OFI-CQ-02}
  - receiver: {ofi.multi_recv_wait: buffer, facts: {flags: {has: FI_MSG}}, rule: OFI-CQ-31}
  - left:     {send: two, from: src}
  - receiver: {ofi.multi_recv_wait: buffer, messages: 2, facts: {source: 1}, rule: OFI-CQ-33}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 2, facts: {value: 2}, rule: OFI-EP-20}
catches: [multi-receive-length-off, source-off-by-one, flags-lack-class, receive-of-wrong-kind,
          counter-counts-twice]

format: 1
title: On an endpoint that is ready for device memory, a long message has its whole entry
about: >-
  The longer one takes several batches of a provider's buffers, so what its entry will say has to be
  kept meanwhile. The sender is the second peer.
needs: [ofi, device-memory, tagged, source-addresses, counters, retries-sends, completion-flags]
vary:
  len: [40KiB, 3MiB]
  first: [receive, message]
parties:
  receiver:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: $len+8}}
  other: {}
  sender:
    endpoints: {ep: {ofi.counters: send}}
    regions: {src: {size: $len}}
connect: [[other, receiver], [sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 4, ofi.ignore: 1, if: $first = receive}
  - sender:   {send: message, from: src, data: 0x7A5A5A7A, ofi.tag: 5}
  - if: $first = message
    steps:
      - receiver: {drain: 2}
      - receiver: {receive: inbox, to: dst, ofi.tag: 5}
  - receiver: {expect: completion, of: inbox, len: $len, op: receive, rule: OFI-CQ-03, stop: yes}
  - receiver: {expect: completion, of: inbox, data: 0x7A5A5A7A, rule: OFI-11}
  - receiver: {expect: completion, of: inbox, facts: {tag: 5}, rule: OFI-CQ-27}
  - receiver: {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-CQ-33}
  - receiver: {expect: completion, of: inbox, facts: {flags: {has: FI_TAGGED}}, rule: OFI-CQ-31}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-EP-20}
  - sender:   {ofi.cntr_read: ep, of: send, until: 1, facts: {value: 1}, rule: OFI-EP-19}
catches: [receive-counts-header, receive-data-off-by-one, completion-has-posted-tag,
          source-always-first, flags-lack-class, counter-counts-twice]

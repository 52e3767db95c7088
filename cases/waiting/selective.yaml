format: 1
title: A message that waited has an entry only if its receive asks for one, and counts either way
needs: [ofi, retries-sends, send-after-send, counters, $uses]
vary:
  message:
    plain:      {uses: send, tag: none, len: 40}
    tagged:     {uses: tagged, tag: 5, len: 40}
    segmented:  {uses: tagged, tag: 5, len: 40KiB}
    rendezvous: {uses: tagged, tag: 5, len: 300KiB}
parties:
  receiver:
    endpoints: {ep: {ofi.selective-receives: yes, ofi.counters: receive}}
    regions: {dst: {size: 2*$len}}
  sender: {regions: {src: {size: 2*$len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: first, from: src(..$len), ofi.tag: $tag}
  - sender:   {send: second, from: src($len..), ofi.tag: $tag, may-fail: yes, stop: yes}
  - receiver: {drain: 8}
  - receiver: {receive: silent, to: dst(..$len), ofi.tag: $tag, signal: no}
  - receiver: {receive: loud, to: dst($len..), ofi.tag: $tag}
  - receiver: {expect: completion, of: loud, len: $len, rule: OFI-EP-10, stop: yes}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 2, facts: {value: 2}, rule: OFI-CNTR-02,
               stop: yes}
  - receiver: {expect: nothing, of: silent, rule: OFI-EP-10}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-CNTR-03}
catches: [receives-never-suppressed, counter-skips-suppressed, receive-counts-header,
          receive-spoils-segment-ends]

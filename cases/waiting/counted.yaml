format: 1
title: A message that waited counts once, when it is received, and its protocol counts for nothing
about: The first receive asks for no entry. The second asks for one.
needs: [ofi, counters, retries-sends, $uses]
vary:
  message:
    inline:     {uses: send, tag: none, len: 40}
    eager:      {uses: tagged, tag: 5, len: 3000}
    segmented:  {uses: send, tag: none, len: 40KiB}
    rendezvous: {uses: tagged, tag: 5, len: 300KiB}
parties:
  receiver:
    endpoints: {ep: {ofi.counters: [send, receive, read, write], ofi.selective-receives: yes}}
    regions: {dst: {size: $len}}
  sender:
    endpoints: {ep: {ofi.counters: [send, receive, read, write]}}
    regions: {src: {size: $len, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - repeat: 2
    steps: [{sender: {send: message-$i, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}}]
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: OFI-DOMAIN-01, queue: ep-rx}}]}
  - receiver: {receive: silent, to: dst, signal: no, ofi.tag: $tag}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-CNTR-02}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-CNTR-03}
  - receiver: {receive: signalled, to: dst, ofi.tag: $tag, until: completed}
  - receiver: {expect: nothing, of: silent, rule: OFI-EP-10}
  - sender:   {await: [message-0, message-1]}
  - sender:   {ofi.cntr_read: ep, of: send, until: 2, facts: {value: 2}, rule: OFI-EP-19}
  - sender:   {ofi.cntr_read: ep, of: write, facts: {value: 0}, rule: OFI-EP-21}
  - receiver: {ofi.cntr_read: ep, of: send, facts: {value: 0}, rule: OFI-EP-19}
  - receiver: {ofi.cntr_read: ep, of: read, facts: {value: 0}, rule: OFI-EP-22}
catches:
  - counter-counts-twice
  - counters-share-one-value
  - receives-never-suppressed
  - large-send-loses-last-byte

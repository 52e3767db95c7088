format: 1
title: Tagged messages count as others do
needs: [ofi, counters, tagged]
parties:
  sender:
    endpoints: {ep: {ofi.counters: send}}
    regions: {src: {size: 8, fill: pattern}}
  receiver:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: 8}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, ofi.tag: 1}
  - sender:   {send: message, from: src, ofi.tag: 1, until: completed}
  - sender:   {ofi.cntr_read: ep, of: send, until: 1, facts: {value: 1}, rule: OFI-EP-19}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-EP-20}
catches: [counter-skips-tagged]

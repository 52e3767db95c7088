format: 1
title: A message counts at both ends although neither has a completion
needs: [ofi, counters, reliable, $kind]
vary:
  by:
    fi_sendmsg:    {call: fi_sendmsg, kind: send}
    fi_injectdata: {call: fi_injectdata, kind: send}
    fi_tinject:    {call: fi_tinject, kind: tagged}
parties:
  sender:
    endpoints: {ep: {selective: yes, ofi.counters: send}}
    regions: {src: {size: 8}}
  receiver:
    endpoints: {ep: {ofi.selective-receives: yes, ofi.counters: receive}}
    regions: {dst: {size: 8}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, signal: no, if: $call != fi_tinject}
  - receiver: {receive: inbox, to: dst, signal: no, ofi.tag: 1, if: $call = fi_tinject}
  - sender:   {send: message, from: src, form: message, signal: no, if: $call = fi_sendmsg}
  - sender:   {send: message, from: src, form: inject, data: 1, if: $call = fi_injectdata}
  - sender:   {send: message, from: src, form: inject, ofi.tag: 1, if: $call = fi_tinject}
  - receiver: {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-CNTR-02}
  - sender:   {ofi.cntr_read: ep, of: send, until: 1, facts: {value: 1}, rule: OFI-CNTR-02}
catches: [counter-skips-suppressed]

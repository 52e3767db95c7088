format: 1
title: Counters lose nothing when several threads complete transfers at once
needs: [ofi, counters]
parties:
  left:  &side {endpoints: {ep: {ofi.counters: [send, receive]}}}
  right: *side
connect: [[left, right]]
steps:
  - left:  {crowd: many, threads: 4, count: 1000, kinds: [send, tagged],
            sizes: [8, 40, 5000, 20KiB], interrupt: yes}
  - left:  {control: crowd, of: many, is: complete, rule: PF-DECLARED}
  - left:  {ofi.cntr_read: ep, of: send, until: 4000, facts: {value: 4000}, rule: OFI-EP-19}
  - right: {ofi.cntr_read: ep, of: receive, until: 4000, facts: {value: 4000}, rule: OFI-EP-20}
catches: [counter-counts-twice]

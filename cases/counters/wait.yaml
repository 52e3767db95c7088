format: 1
title: A wait succeeds at its threshold, and times out below it
needs: [ofi, counter-waits]
parties:
  receiver:
    endpoints: {ep: {ofi.counters: receive, ofi.wait: unspec}}
    regions: {dst: {size: 16}}
  sender: {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: dst(..8)}
  - receiver: {receive: two, to: dst(8..)}
  - sender:   {send: one, from: src, until: completed}
  - sender:   {send: two, from: src, until: completed}
  - receiver: {ofi.cntr_wait: ep, of: receive, threshold: 2, timeout: 1500, status: success,
               facts: {value: 2}, rule: OFI-CNTR-10, blocks: yes}
  - receiver: {ofi.cntr_wait: ep, of: receive, threshold: 1, timeout: 1500, status: success,
               rule: OFI-CNTR-10, blocks: yes}
  - receiver: {ofi.cntr_wait: ep, of: receive, threshold: 3, timeout: 20, status: FI_ETIMEDOUT,
               facts: {errors: 0}, rule: OFI-CNTR-11, blocks: yes}
  - receiver: {ofi.cntr_wait: ep, of: receive, threshold: 3, timeout: 0, status: FI_ETIMEDOUT,
               rule: OFI-CNTR-11, blocks: yes}
catches: [counter-wait-one-early, counter-one-ahead, counter-wait-reports-timeout]

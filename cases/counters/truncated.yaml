format: 1
title: A receive that fails because it is too short adds to the error value, and not to the value
about: A provider may also report success, and then nothing is judged.
needs: [ofi, counters, reliable]
parties:
  receiver:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: 40}}
  sender: {regions: {src: {size: 100}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC}
  - receiver: {ofi.cntr_read: ep, of: receive, until-errors: 1, facts: {errors: 1},
               rule: OFI-CNTR-04}
  - receiver: {ofi.cntr_read: ep, of: receive, facts: {value: 0}, rule: OFI-CNTR-05}
catches: [counter-value-includes-errors, counter-errors-doubled]

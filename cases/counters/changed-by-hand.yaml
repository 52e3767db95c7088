format: 1
title: The value and the error value can each be set and added to
needs: [ofi, counters]
parties:
  owner:
    endpoints: {ep: {ofi.counters: send}}
    regions: {src: {size: 8}}
  peer: {regions: {dst: {size: 8}}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cntr_change: ep, of: send, add: 5}
  - owner: {ofi.cntr_change: ep, of: send, add: 7}
  - owner: {ofi.cntr_read: ep, of: send, until: 12, facts: {value: 12, errors: 0},
            rule: OFI-CNTR-06}
  - owner: {ofi.cntr_change: ep, of: send, adderr: 2}
  - owner: {ofi.cntr_change: ep, of: send, adderr: 4}
  - owner: {ofi.cntr_read: ep, of: send, until-errors: 6, facts: {value: 12, errors: 6},
            rule: OFI-CNTR-08}
  - owner: {ofi.cntr_change: ep, of: send, seterr: 1}
  - owner: {ofi.cntr_read: ep, of: send, exactly: yes, until: 12, until-errors: 1,
            facts: {value: 12, errors: 1}, rule: OFI-CNTR-09}
  - owner: {ofi.cntr_change: ep, of: send, set: 3}
  - owner: {ofi.cntr_read: ep, of: send, exactly: yes, until: 3, until-errors: 1,
            facts: {value: 3, errors: 1}, rule: OFI-CNTR-07}
  - peer:  {receive: inbox, to: dst}
  - owner: {send: message, from: src, until: completed}
  - owner: {ofi.cntr_read: ep, of: send, until: 4, facts: {value: 4}, rule: OFI-CNTR-07}
catches: [counter-set-adds, counter-value-includes-errors, counter-one-ahead]

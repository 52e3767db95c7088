format: 1
title: A read that fails adds to the error value, and not to the value
needs: [ofi, counters]
parties:
  initiator:
    endpoints: {ep: {ofi.counters: read}}
    regions: {dst: {size: 8}}
  target: {regions: {src: {size: 8, access: [remote-read]}}}
addressing: offset
connect: [[initiator, target]]
steps:
  - initiator: {read: good, from: target.src, to: dst, until: completed}
  - initiator: {read: bad, from: target.src, to: dst, flip-key: 0x1, until: completed}
  - initiator: {control: refusal, of: bad, rule: wrong-key-refused}
  - initiator: {ofi.cntr_read: ep, of: read, until-errors: 1, facts: {errors: 1}, rule: OFI-CNTR-04}
  - initiator: {ofi.cntr_read: ep, of: read, until: 1, facts: {value: 1}, rule: OFI-CNTR-05}
catches: [counter-value-includes-errors, counter-errors-doubled]

format: 1
title: An operation whose completion is suppressed is counted all the same
needs: [ofi, counters]
vary:
  op: {write: {form: default}, inject: {form: inject}}
parties:
  initiator:
    endpoints: {ep: {selective: yes, ofi.counters: write}}
    regions: {src: {size: 8, fill: pattern}}
  target: {regions: {dst: {size: 8, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: one, from: src, to: target.dst, form: $form, signal: no}
  - initiator: {write: two, from: src, to: target.dst, form: $form, signal: no}
  - initiator: {ofi.cntr_read: ep, of: write, until: 2, facts: {value: 2, errors: 0},
                rule: OFI-CNTR-02}
catches: [counter-skips-suppressed]

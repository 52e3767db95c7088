format: 1
title: An operation counts once, whichever call posts it and however many buffers it has
needs: [ofi, counters, reliable]
parties:
  owner:
    endpoints: {ep: {ofi.counters: [send, write, read]}}
    regions: {near: {size: 8}}
  other:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {far: {size: 8, access: [remote-read, remote-write]}}
connect: [[owner, other]]
steps:
  - {repeat: 4, steps: [{other: {receive: inbox, to: [far(..3), far(3..)]}}]}
  - owner: {send: listed, from: [near(..5), near(5..)], form: vector, until: completed}
  - owner: {send: described, from: [near(..5), near(5..)], form: message, until: completed}
  - owner: {send: with-data, from: near, data: 1, until: completed}
  - owner: {send: empty, from: [], until: completed}
  - owner: {write: put-1, from: [near(..5), near(5..)], to: other.far, form: vector}
  - owner: {write: put-2, from: [near(..5), near(5..)], to: other.far, until: delivered}
  - owner: {read: get-1, from: other.far, to: [near(..5), near(5..)], form: vector}
  - owner: {read: get-2, from: other.far, to: near, form: message, until: completed}
  - owner: {ofi.cntr_read: ep, of: read, until: 2, facts: {value: 2, errors: 0}, rule: OFI-EP-22}
  - owner: {ofi.cntr_read: ep, of: write, until: 2, facts: {value: 2, errors: 0}, rule: OFI-EP-21}
  - owner: {ofi.cntr_read: ep, of: send, until: 4, facts: {value: 4, errors: 0}, rule: OFI-EP-19}
  - other: {ofi.cntr_read: ep, of: receive, until: 4, facts: {value: 4, errors: 0}, rule: OFI-EP-20}
catches: [counter-counts-buffers, counter-one-ahead]

format: 1
title: A cancelled receive does not add to the value
about: Whether a cancel is a failure that the error value counts is not said, so that is not judged.
needs: [ofi, counters, cancel]
parties:
  owner:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {dst: {size: 8}}
  other: {regions: {src: {size: 8}}}
connect: [[other, owner]]
steps:
  - owner: {receive: doomed, to: dst}
  - owner: {ofi.cancel: doomed}
  - owner: {control: completion, of: doomed, status: error, rule: OFI-EP-07}
  - owner: {receive: inbox, to: dst}
  - other: {send: message, from: src}
  - owner: {await: inbox}
  - owner: {ofi.cntr_read: ep, of: receive, until: 1, facts: {value: 1}, rule: OFI-CNTR-05}
catches: [counter-value-includes-errors]

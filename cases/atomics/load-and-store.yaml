format: 1
title: Atomic reads and writes move whole elements, for every datatype
about: >-
  One call for each datatype that the provider calls valid, on up to 8 elements. The facts name the
  datatypes whose outcome is not that of the formula in fi_atomic(3).
needs: [ofi, atomics]
vary:
  operation:
    write: {op: FI_ATOMIC_WRITE, family: base, rule: OFI-ATOMIC-07}
    swap:  {op: FI_ATOMIC_WRITE, family: fetch, rule: OFI-ATOMIC-07}
    read:  {op: FI_ATOMIC_READ, family: fetch, rule: OFI-ATOMIC-08}
parties:
  target: {regions: {slots: {size: 4k, access: [remote-read, remote-write]}, box: {size: 8}}}
  initiator: {regions: {copy: {size: 4k}, work: {size: 8k}}}
connect: [[initiator, target]]
steps:
  - target:    {ofi.atomic_samples: slots}
  - target:    {receive: inbox, to: box}
  - initiator: {ofi.atomic_sweep: $op, family: $family, at: target.slots, using: work,
                status: success, rule: OFI-ATOMIC-20, by: either, stop: yes}
  - initiator: {send: notice, from: copy(..8)}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - initiator: {read: back, from: target.slots, to: copy, until: completed}
  - initiator: {ofi.atomic_results: copy, facts: {other_targets: none}, rule: $rule, by: either}
  - initiator: {ofi.atomic_results: copy, facts: {other_results: none}, rule: OFI-ATOMIC-12,
                by: either}
catches: [atomic-first-element-only, atomic-shows-stale-error]

format: 1
title: The vector and message forms of each family do what the plain call does
about: >-
  One call for each datatype that the provider calls valid, on up to 8 elements. The facts name the
  datatypes whose outcome is not that of the formula in fi_atomic(3).
needs: [ofi, atomics]
vary:
  family:
    base:    {op: FI_SUM, kind: base}
    fetch:   {op: FI_SUM, kind: fetch}
    compare: {op: FI_CSWAP, kind: compare}
  form: [vector, message]
parties:
  target: {regions: {slots: {size: 4k, access: [remote-read, remote-write]}, box: {size: 8}}}
  initiator: {regions: {copy: {size: 4k}, work: {size: 8k}}}
connect: [[initiator, target]]
steps:
  - target:    {ofi.atomic_samples: slots}
  - target:    {receive: inbox, to: box}
  - initiator: {ofi.atomic_sweep: $op, family: $kind, form: $form, at: target.slots, using: work,
                status: success, rule: OFI-ATOMIC-20, by: either, stop: yes}
  - initiator: {send: notice, from: copy(..8)}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - initiator: {read: back, from: target.slots, to: copy, until: completed}
  - initiator: {ofi.atomic_results: copy, facts: {other_targets: none}, rule: OFI-ATOMIC-14,
                by: either}
  - initiator: {ofi.atomic_results: copy, facts: {other_results: none}, rule: OFI-ATOMIC-12,
                by: either}
catches: [atomic-first-element-only, atomic-result-spoilt, atomic-one-word-up,
          atomic-shows-stale-error]

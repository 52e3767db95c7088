format: 1
title: Each arithmetic operation follows its formula, for every datatype
about: >-
  One call for each datatype that the provider calls valid, on up to 8 elements. The facts name the
  datatypes whose outcome is not that of the formula in fi_atomic(3).
needs: [ofi, atomics]
vary:
  operation:
    FI_SUM:          {op: FI_SUM, rule: OFI-ATOMIC-02}
    FI_PROD:         {op: FI_PROD, rule: OFI-ATOMIC-04}
    FI_MIN:          {op: FI_MIN, rule: OFI-ATOMIC-03}
    FI_MAX:          {op: FI_MAX, rule: OFI-ATOMIC-03}
  family: [base, fetch]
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
catches: [atomic-min-unsigned, atomic-first-element-only, atomic-result-spoilt, atomic-one-word-up,
          atomic-shows-stale-error]

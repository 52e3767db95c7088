format: 1
title: Each conditional swap follows its formula, for every datatype
about: >-
  One call for each datatype that the provider calls valid, on up to 8 elements. The facts name the
  datatypes whose outcome is not that of the formula in fi_atomic(3).
needs: [ofi, atomics]
vary:
  operation:
    FI_CSWAP:        {op: FI_CSWAP, rule: OFI-ATOMIC-09}
    FI_CSWAP_NE:     {op: FI_CSWAP_NE, rule: OFI-ATOMIC-10}
    FI_CSWAP_LE:     {op: FI_CSWAP_LE, rule: OFI-ATOMIC-10}
    FI_CSWAP_LT:     {op: FI_CSWAP_LT, rule: OFI-ATOMIC-10}
    FI_CSWAP_GE:     {op: FI_CSWAP_GE, rule: OFI-ATOMIC-10}
    FI_CSWAP_GT:     {op: FI_CSWAP_GT, rule: OFI-ATOMIC-10}
    FI_MSWAP:        {op: FI_MSWAP, rule: OFI-ATOMIC-11}
parties:
  target: {regions: {slots: {size: 4k, access: [remote-read, remote-write]}, box: {size: 8}}}
  initiator: {regions: {copy: {size: 4k}, work: {size: 8k}}}
connect: [[initiator, target]]
steps:
  - target:    {ofi.atomic_samples: slots}
  - target:    {receive: inbox, to: box}
  - initiator: {ofi.atomic_sweep: $op, family: compare, at: target.slots, using: work,
                status: success, rule: OFI-ATOMIC-20, by: either, stop: yes}
  - initiator: {send: notice, from: copy(..8)}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - initiator: {read: back, from: target.slots, to: copy, until: completed}
  - initiator: {ofi.atomic_results: copy, facts: {other_targets: none}, rule: $rule, by: either}
  - initiator: {ofi.atomic_results: copy, facts: {other_results: none}, rule: OFI-ATOMIC-12,
                by: either}
catches: [atomic-le-is-lt, atomic-result-spoilt, atomic-one-word-up, atomic-shows-stale-error]

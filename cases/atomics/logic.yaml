format: 1
title: Each logical and bitwise operation follows its formula, for every datatype
about: >-
  One call for each datatype that the provider calls valid, on up to 8 elements. The facts name the
  datatypes whose outcome is not that of the formula in fi_atomic(3).
needs: [ofi, atomics]
vary:
  operation:
    FI_LOR:          {op: FI_LOR, rule: OFI-ATOMIC-05}
    FI_LAND:         {op: FI_LAND, rule: OFI-ATOMIC-05}
    FI_LXOR:         {op: FI_LXOR, rule: OFI-ATOMIC-05}
    FI_BOR:          {op: FI_BOR, rule: OFI-ATOMIC-06}
    FI_BAND:         {op: FI_BAND, rule: OFI-ATOMIC-06}
    FI_BXOR:         {op: FI_BXOR, rule: OFI-ATOMIC-06}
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
catches: [atomic-logical-is-bitwise, atomic-shows-stale-error]

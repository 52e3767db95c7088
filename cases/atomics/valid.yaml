format: 1
title: The valid calls and fi_query_atomic agree, and give counts and sizes
needs: [ofi, atomics]
parties:
  initiator: {}
  target: {}
connect: [[initiator, target]]
steps:
  - initiator: {ofi.atomic_query: FI_SUM, family: fetch,
                facts: {valid: {at-least: 1}, without_count: 0}, rule: OFI-ATOMIC-23}
  - initiator: {ofi.atomic_query: FI_MIN, family: base, facts: {endpoint_only: 0, other_size: 0},
                rule: OFI-ATOMIC-24}
  - initiator: {ofi.atomic_query: FI_ATOMIC_READ, family: fetch,
                facts: {endpoint_only: 0, other_size: 0}, rule: OFI-ATOMIC-24}
  - initiator: {ofi.atomic_query: FI_CSWAP, family: compare,
                facts: {endpoint_only: 0, other_size: 0}, rule: OFI-ATOMIC-24}
  - initiator: {ofi.atomic_query: FI_CSWAP, family: base, facts: {valid: 0}, rule: OFI-ATOMIC-26}
  - initiator: {ofi.atomic_query: FI_SUM, family: compare, facts: {valid: 0}, rule: OFI-ATOMIC-26}
  - initiator: {ofi.atomic_query: FI_SUM, both-flags: yes, may-fail: yes, undefined: yes,
                facts: {valid: 0}, rule: OFI-ATOMIC-25}
catches: [atomic-size-always-8, query-atomic-takes-anything]

format: 1
title: A memory type that uDAPL does not have is refused
vary:
  type: [0x20, 0x7F00]
parties:
  owner: {regions: {memory: {size: page, later: yes}}}
steps:
  - owner: {dat.lmr_create: lmr, pz: zone, memory: memory, mem_type: $type, rule: LMR-09,
            status: [DAT_MODEL_NOT_SUPPORTED, DAT_INVALID_PARAMETER]}
catches: [registration-arguments-unchecked]

format: 1
title: An endpoint's IA, state, addresses and ports cannot be modified
vary:
  field: [ia, state, local-address, local-port, remote-address, remote-port]
parties:
  owner: {}
steps:
  - owner: {dat.ep_modify: ep, field: $field, status: DAT_INVALID_PARAMETER, rule: EP-04}
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: EP-04}
catches: [modify-ignores-fixed-fields, state-misreported]

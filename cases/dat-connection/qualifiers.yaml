format: 1
title: A qualifier has one service point at a time, and the provider can pick one that is free
parties:
  owner: {}
steps:
  - owner: {dat.psp_create: first}
  - owner: {dat.psp_create: second, qualifier: first, status: DAT_CONN_QUAL_IN_USE, rule: CONN-01}
  - owner: {dat.rsp_create: third, qualifier: first, ep: ep, status: DAT_CONN_QUAL_IN_USE,
            rule: CONN-01}
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: CONN-01}
  - owner: {dat.psp_create: odd, flags: 0x40, status: DAT_INVALID_PARAMETER, rule: CONN-29}
  - owner: {dat.psp_create: picked, qualifier: any, status: success, rule: CONN-04}
  - owner: {dat.psp_create: another, qualifier: any, status: success, rule: CONN-04}
  - owner: {dat.query: picked, facts: {same_conn_qual: yes}, rule: CONN-04}
  - owner: {dat.psp_create: clash, qualifier: picked, status: DAT_CONN_QUAL_IN_USE, rule: CONN-04}
catches: [rsp-in-use-is-bad-parameter, bad-parameter-misnamed, qualifier-in-use-misnamed,
          service-point-query-forgets, state-misreported]

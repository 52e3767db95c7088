format: 1
title: After a modify, an endpoint's old zone or EVD can be freed, and its new one cannot
vary:
  part:
    zone:        {field: pz, rule: PZ-02}
    recv-evd:    {field: recv_evd, rule: EVD-23}
    request-evd: {field: request_evd, rule: EVD-23}
needs: [dat, zones]
parties:
  owner: {}
steps:
  - if: $field = pz
    steps:
      - owner: {dat.pz_create: old}
      - owner: {dat.pz_create: new}
      - owner: {dat.ep_create: moved, pz: old, recv_evd: rx, request_evd: tx}
      - owner: {dat.ep_modify: moved, pz: new, rule: EP-05}
  - if: $field != pz
    steps:
      - owner: {dat.evd_create: old, streams: dto, length: 64}
      - owner: {dat.evd_create: new, streams: dto, length: 64}
  - if: $field = recv_evd
    steps:
      - owner: {dat.ep_create: moved, pz: zone, recv_evd: old, request_evd: tx}
      - owner: {dat.ep_modify: moved, recv_evd: new, rule: EP-05}
  - if: $field = request_evd
    steps:
      - owner: {dat.ep_create: moved, pz: zone, recv_evd: rx, request_evd: old}
      - owner: {dat.ep_modify: moved, request_evd: new, rule: EP-05}
  - owner: {dat.free: old, status: success, rule: FREE-01, stop: yes}
  - owner: {dat.free: new, status: DAT_INVALID_STATE, rule: $rule, stop: yes}
  - owner: {dat.free: moved}
  - owner: {dat.free: new, status: success, rule: FREE-01}
catches: [modify-holds-old-zone, bad-state-to-free-misnamed, modify-reports-failure]

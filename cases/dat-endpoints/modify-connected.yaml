format: 1
title: A connected endpoint's zone, EVDs, sizes and depths cannot be modified
vary:
  change:
    zone:     {key: pz, value: other}
    recv-evd: {key: recv_evd, value: spare}
    request:  {key: request_evd, value: spare}
    size:     {key: max_message_size, value: 64}
    depth:    {key: max_recv_dtos, value: 5}
parties:
  owner: {zones: [other], queues: [spare]}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {dat.ep_modify: ep, $key: $value, status: DAT_INVALID_STATE, rule: EP-05}
  - owner: {dat.query: ep, rule: EP-05,
            facts: {pz_handle: zone, recv_evd_handle: rx, request_evd_handle: tx}}
catches: [modify-connected-succeeds, endpoint-query-mixes-handles]

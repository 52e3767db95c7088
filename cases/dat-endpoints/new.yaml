format: 1
title: A new endpoint is unconnected and idle, with the zone and EVDs that it was given
vary:
  mask: [all, each]
parties:
  owner: {}
steps:
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: EP-01}
  - owner: {dat.ep_get_status: ep, facts: {recv_idle: yes, request_idle: yes}, rule: EP-09}
  - owner: {dat.query: ep, mask: $mask, rule: EP-01,
            facts: {ep_state: unconnected, ia_handle: ia, pz_handle: zone, recv_evd_handle: rx,
                    request_evd_handle: tx, connect_evd_handle: connect-evd}}
catches: [query-swaps-evds, never-idle, state-misreported]

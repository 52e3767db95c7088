format: 1
title: An endpoint has one RSP at a time, and freeing that gives the endpoint back
parties:
  owner: {}
steps:
  - owner: {dat.rsp_create: rsp, ep: ep}
  - owner: {dat.rsp_create: rival, ep: ep, status: DAT_INVALID_STATE, rule: CONN-06}
  - owner: {dat.free: rsp}
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: EP-06}
  - owner: {free: ep, status: success, rule: EP-06}
catches: [freed-rsp-keeps-endpoint, bad-state-to-connect-misnamed]

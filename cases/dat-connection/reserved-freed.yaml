format: 1
title: Freeing an RSP gives its endpoint back
parties:
  owner: {}
steps:
  - owner: {dat.rsp_create: rsp, ep: ep}
  - owner: {dat.free: rsp}
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: EP-06}
  - owner: {free: ep, status: success, rule: EP-06}
catches: [freed-rsp-keeps-endpoint]

format: 1
title: An EVD cannot be freed while an endpoint or a service point feeds it
vary:
  evd: [receives, requests, connection, arrivals]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: receives, streams: dto}
  - owner: {dat.evd_create: requests, streams: dto}
  - owner: {dat.evd_create: connection, streams: connection}
  - owner: {dat.evd_create: arrivals, streams: cr}
  - owner: {dat.ep_create: feeder, pz: zone, recv_evd: receives, request_evd: requests,
            connect_evd: connection}
  - owner: {dat.psp_create: psp, evd: arrivals}
  - owner: {dat.free: $evd, status: DAT_INVALID_STATE, rule: EVD-23}
  - owner: {dat.free: feeder}
  - owner: {dat.free: psp}
  - owner: {dat.free: $evd, status: success, rule: EVD-23}
catches: [connect-evd-frees-in-use, queue-free-reports-busy]

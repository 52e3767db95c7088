format: 1
title: An endpoint on an SRQ needs attributes, takes no receive itself, and keeps its SRQ in a reset
parties:
  owner:
    pools: [shared]
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 8}}
  other: {}
connect: [[owner, other]]
steps:
  - owner: {dat.ep_create: bare, pz: zone, recv_evd: ep-rx, request_evd: ep-tx, srq: shared,
            attributes: no, status: error, rule: SRQ-03}
  - owner: {receive: own, endpoint: ep, to: box, status: error, rule: SRQ-04}
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {dat.ep_reset: ep}
  - owner: {dat.query: ep, facts: {srq_handle: shared}, rule: SRQ-05}
catches: [own-receive-goes-to-pool, endpoint-query-mixes-handles]

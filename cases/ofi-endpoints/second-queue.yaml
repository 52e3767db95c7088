format: 1
title: An endpoint takes one queue for each direction
needs: [ofi]
parties:
  owner:
    queues: [spare]
    endpoints: {ep: {ofi.omit: enable}}
steps:
  - owner: {ofi.ep_bind: ep, queue: spare, flags: FI_RECV, status: error, rule: OFI-EP-06}
catches: [second-bind-accepted]

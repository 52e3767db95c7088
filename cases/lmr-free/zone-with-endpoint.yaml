format: 1
title: A zone cannot be freed while an endpoint is in it
parties:
  owner:
    zones: [spare]
    queues: {out: {zone: spare}, in: {zone: spare}}
    endpoints: {idle: {zone: spare, transmit: out, receive: in}}
steps:
  - owner: {free: spare, status: busy, rule: busy-zone-refused, survives: yes}
  - owner: {free: idle}
  - owner: {free: out}
  - owner: {free: in}
  - owner: {free: spare, status: success, rule: free-works}
catches: [zone-free-ignores-endpoints, zone-stays-busy]

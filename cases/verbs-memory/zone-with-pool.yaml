format: 1
title: A zone cannot be freed while a shared receive queue is in it
needs: [owner.verbs]
parties:
  owner:
    zones: [spare]
    pools: {shared: {zone: spare}}
steps:
  - owner: {free: spare, status: busy, rule: VERBS-PD-01}
  - owner: {free: shared}
  - owner: {free: spare, status: success, rule: VERBS-PD-01}
catches: [zone-stays-busy]

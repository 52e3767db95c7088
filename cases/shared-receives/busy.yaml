format: 1
title: A pool cannot be freed until the last of its endpoints is
about: libfabric does not say what closing a shared context that is in use does.
needs: [not ofi]
parties:
  owner:
    pools: [shared]
    endpoints: {one: {pool: shared}, two: {pool: shared}}
steps:
  - owner: {free: one}
  - owner: {free: shared, status: busy, rule: busy-pool-refused}
  - owner: {free: two}
  - owner: {free: shared, status: success, rule: free-works}
catches: [pool-free-ignores-endpoints, pool-free-reports-busy]

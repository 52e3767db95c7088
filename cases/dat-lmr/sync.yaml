format: 1
title: One sync call can name segments of several LMRs in several zones
vary:
  call: [lmr_sync_rdma_read, lmr_sync_rdma_write]
parties:
  owner:
    zones: [other]
    regions:
      near: {size: page, access: [remote-read, remote-write]}
      far: {size: page, access: [remote-read, remote-write], zone: other}
steps:
  - owner: {dat.$call: ia, memory: [near(1..9), far, near(page-1..)], status: success, rule: LMR-15}
  - owner: {dat.$call: ia, memory: near(..page+1), status: DAT_INVALID_PARAMETER, rule: LMR-16}
catches: [sync-takes-one-segment]

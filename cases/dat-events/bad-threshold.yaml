format: 1
title: A threshold below one or above the queue's length is refused
vary:
  threshold: [0, -1, 0x7FFFFFFF]
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd}
  - owner: {dat.evd_post_se: evd}
  - owner: {dat.evd_wait: evd, threshold: $threshold, timeout: 1000, status: DAT_INVALID_PARAMETER,
            rule: EVD-11}
  - owner: {dat.evd_drain: evd, facts: {missing: 0}, rule: EVD-11}
catches: [threshold-ignored]

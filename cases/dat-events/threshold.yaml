format: 1
title: A wait takes one event if its threshold is met, none if it times out, and counts the rest
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: 8}
  - owner: {dat.evd_wait: evd, timeout: 0, status: DAT_TIMEOUT_EXPIRED, facts: {nmore: 0},
            rule: EVD-09, blocks: yes}
  - owner: {dat.evd_post_se: evd, count: 2}
  - owner: {dat.evd_wait: evd, threshold: 3, timeout: 5000, rule: EVD-09,
            status: DAT_TIMEOUT_EXPIRED, facts: {nmore: 2, timeout_passed: yes}, blocks: yes}
  - owner: {dat.evd_post_se: evd}
  - owner: {dat.evd_wait: evd, threshold: 3, facts: {pointer: 1, nmore: 2}, rule: EVD-10}
  - owner: {dat.evd_wait: evd, timeout: 0, facts: {pointer: 2, nmore: 1}, rule: EVD-10}
  - owner: {dat.evd_wait: evd, facts: {pointer: 3, nmore: 0}, rule: EVD-10}
catches: [threshold-ignored, nmore-counts-own-event, timeout-is-empty-queue]

format: 1
title: A wait counts the events that are left, wherever in the queue they lie
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd, length: 8}
  - owner: {dat.evd_post_se: evd, count: 5}
  - repeat: 40
    steps:
      - owner: {dat.evd_post_se: evd}
      - owner: {dat.evd_wait: evd, threshold: 6, facts: {pointer: $i+1, nmore: 5}, rule: EVD-10,
                stop: yes}
catches: [nmore-stops-at-wrap]

format: 1
title: An EVD can be freed with events in it
parties:
  owner: {}
steps:
  - owner: {dat.evd_create: evd}
  - owner: {dat.evd_post_se: evd, count: 3}
  - owner: {dat.free: evd, status: success, rule: EVD-24}
catches: [events-block-free]

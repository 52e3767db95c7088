format: 1
title: Streams that the provider says it can merge can feed one EVD, and each merges with itself
parties:
  owner: {}
steps:
  - owner: {dat.evd_create_pairs: pair, status: success, rule: EVD-03}
  - owner: {dat.query: ia, facts: {merging_diagonal: 6}, rule: EVD-05}
  - owner: {dat.query: ia, facts: {merging_pairs: 30}, rule: EVD-04}
catches: [software-events-never-merge, adapter-query-forgets]

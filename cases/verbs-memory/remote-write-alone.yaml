format: 1
title: What a registration with remote but no local write access returns
needs: [owner.verbs]
parties:
  owner: {regions: {dst: {size: page, later: yes, verbs.access: [IBV_ACCESS_REMOTE_WRITE]}}}
steps:
  - owner: {register: dst, status: error, rule: VERBS-MR-07}

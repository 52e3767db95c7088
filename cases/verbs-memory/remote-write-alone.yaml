format: 1
title: A registration that lets peers change a region needs local write access too
needs: [owner.verbs]
vary:
  right: [IBV_ACCESS_REMOTE_WRITE, IBV_ACCESS_REMOTE_ATOMIC]
parties:
  owner: {regions: {dst: {size: page, later: yes, verbs.access: [$right]}}}
steps:
  - owner: {register: dst, status: error, rule: VERBS-MR-07}
catches: [remote-write-implies-local]

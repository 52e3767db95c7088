format: 1
title: A queue pair that only receives needs no room for requests
needs: [owner.verbs]
parties:
  owner: {}
steps:
  - owner: {verbs.try_limit: ep, limit: max_send_wr, size: 0, status: success, rule: VERBS-QP-17}
catches: [padding-read-as-mask]

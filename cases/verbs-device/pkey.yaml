format: 1
title: The first P_Key of a port is found at index 0
needs: [owner.verbs, not iwarp]
parties:
  owner: {}
steps:
  - owner: {verbs.query_pkey: ep, facts: {pkey_index: 0}, rule: VERBS-DEV-08}
catches: [pkey-index-off-by-one]

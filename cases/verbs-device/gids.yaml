format: 1
title: The three ways to ask for a GID agree, and a table with no room is refused
needs: [owner.verbs]
parties:
  owner: {}
steps:
  - owner: {verbs.query_gid_table: ep, status: success, may-fail: yes, stop: yes}
  - owner:
      verbs.query_gid_table: ep
      facts: {entries: {at-least: 1}, disagreements: 0}
      rule: VERBS-DEV-06
  - owner: {verbs.query_gid_table: ep, facts: {gap: [none, ENODATA]}, rule: VERBS-DEV-06}
  - owner: {verbs.query_gid_table: ep, max_entries: 0, status: error, rule: VERBS-DEV-07}
catches: [gid-index-ignored]

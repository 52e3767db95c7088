format: 1
title: An IA reports the name under which it was opened
parties:
  owner: {}
steps:
  - owner: {dat.query: ia, facts: {same_name: yes}, rule: IA-14}
catches: [adapter-named-after-device]

format: 1
title: An LMR without remote privileges has a null RMR context
parties:
  owner: {regions: {memory: {size: page, later: yes}}}
steps:
  - owner: {register: memory, facts: {rmr_context: 0}, rule: LMR-05}
catches: [rmr-context-always-given]

format: 1
title: What the query of a freed LMR does is recorded
parties:
  owner: {regions: {buffer: {size: 8}}}
steps:
  - owner: {free: buffer}
  - owner: {dat.query: buffer, status: DAT_INVALID_HANDLE, may-fail: yes, undefined: yes,
            rule: GEN-05}

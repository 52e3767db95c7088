format: 1
title: What a second free of a region does is recorded
about: No API defines it, so even a crash is only information.
needs: [not endpoint-frees-first]
parties:
  owner: {regions: {buffer: {size: page, access: [remote-write]}}}
steps:
  - owner: {free: buffer}
  - owner: {free: buffer, may-fail: yes, undefined: yes, status: error, rule: second-free}

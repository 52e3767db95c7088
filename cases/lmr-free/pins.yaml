format: 1
title: Pinned and locked memory is recorded before a registration, after it and after the free
needs: [not endpoint-frees-first]
parties:
  owner: {regions: {buffer: {size: 1MiB, access: [remote-write], later: yes}}}
steps:
  - owner: {observe: pins}
  - owner: {register: buffer}
  - owner: {observe: pins}
  - owner: {free: buffer}
  - owner: {observe: pins, rule: pins-released}

format: 1
title: The registered extent covers what was asked for, at any alignment
needs: [not endpoint-frees-first]
vary:
  shape:
    byte:     {size: 1, offset: page-1}
    page:     {size: page, offset: 0}
    straddle: {size: 2*page+2, offset: page-1}
parties:
  owner: {regions: {memory: {size: $size, offset: $offset, later: yes}}}
steps:
  - owner: {register: memory, status: success, rule: LMR-03}
  - owner: {free: memory}
  - owner: {register: memory, status: success, rule: LMR-01, if: $shape = page}
  - owner: {free: memory, if: $shape = page}
  - owner: {register: memory, facts: {bytes_before: {at-least: 0}, bytes_after: {at-least: 0}},
            rule: LMR-02}
catches: [extent-starts-at-page, registration-after-free-refused, unaligned-registration-refused]

format: 1
title: A queue pair that is made with room for inline data reports at least that much
about: No attribute tells how much a device takes, so it may refuse. The attributes' padding is set.
needs: [owner.verbs]
vary:
  size: [36, 216]
parties:
  owner: {}
steps:
  - owner: {verbs.try_limit: ep, limit: max_inline_data, size: 0, status: success,
            rule: VERBS-QP-01, stop: yes}
  - owner: {verbs.try_limit: ep, limit: max_inline_data, size: $size, may-fail: yes, stop: yes}
  - owner: {verbs.try_limit: ep, limit: max_inline_data, size: $size,
            facts: {max_inline_data: {at-least: $size}}, rule: VERBS-QP-01}
catches: [inline-capacity-dropped, padding-read-as-mask]

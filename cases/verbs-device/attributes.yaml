format: 1
title: A device's two queries agree, and allow for the objects that it has made
needs: [owner.verbs]
parties:
  owner: {}
steps:
  - owner: {verbs.query_device: ep, facts: {orig_attr: same, phys_port_cnt_ex: {at-least: 1}},
            rule: VERBS-DEV-03}
  - owner:
      verbs.query_device: ep
      facts: {max_pd: &some {at-least: 1}, max_cq: {at-least: 2}, max_qp: *some, max_mr: *some}
      rule: VERBS-DEV-04
  - owner:
      verbs.fork_init: ep
      status: [EINVAL, success]
      facts: {fork_status: [none, IBV_FORK_ENABLED, IBV_FORK_UNNEEDED]}
      rule: VERBS-DEV-09
catches: [extended-query-forgets-plain]

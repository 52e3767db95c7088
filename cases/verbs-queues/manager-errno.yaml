format: 1
title: librdmacm passes on why a queue pair was refused
needs: [owner.verbs]
parties:
  owner: {}
steps:
  - owner: {verbs.try_limit: ep, limit: max_sge, plus: 1000, status: EINVAL, may-fail: yes,
            stop: yes}
  - owner: {verbs.try_limit: ep, limit: max_sge, plus: 1000, managed: yes, status: [error, ENOMEM],
            facts: {errno: EINVAL}, rule: VERBS-CM-05}
catches: [manager-blames-memory]

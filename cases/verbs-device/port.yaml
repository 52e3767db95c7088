format: 1
title: A port has valid MTUs, and one that the device lacks cannot be queried
needs: [owner.verbs]
parties:
  owner: {}
steps:
  - owner:
      verbs.query_port: ep
      facts:
        active_mtu: &valid [IBV_MTU_256, IBV_MTU_512, IBV_MTU_1024, IBV_MTU_2048, IBV_MTU_4096]
        max_mtu: *valid
      rule: VERBS-DEV-04
  - owner: {verbs.query_port: ep, beyond: yes, status: error, rule: VERBS-DEV-05}
catches: [port-number-ignored]

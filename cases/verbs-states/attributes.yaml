format: 1
title: A query gives the read depths, the first PSN and a privileged Q_Key as they were set
about: Devices round read depths up. A user without the privilege is refused that Q_Key.
needs: [verbs, verbs-own-queue-pairs, $capability]
vary:
  type:
    rc: {qp_type: IBV_QPT_RC, capability: reliable}
    ud: {qp_type: IBV_QPT_UD, capability: verbs-ud}
parties:
  owner:
    endpoints:
      ep: {verbs.qp_type: $qp_type, verbs.max_rd_atomic: 3, verbs.max_dest_rd_atomic: 3,
           verbs.sq_psn: 0x45}
  peer: {endpoints: {ep: {verbs.qp_type: $qp_type}}}
connect: [[owner, peer]]
steps:
  - owner: {verbs.query_qp: ep, facts: {sq_psn: 0x45}, rule: VERBS-QP-07}
  - owner: {verbs.query_qp: ep, facts: {data_in_order: [0, 1]}, rule: VERBS-QP-16}
  - owner:
      verbs.query_qp: ep
      facts: {max_rd_atomic: {at-least: 3}, max_dest_rd_atomic: {at-least: 3}}
      rule: VERBS-QP-07
      if: $qp_type = IBV_QPT_RC
  - if: $qp_type = IBV_QPT_UD
    steps:
      - owner: {verbs.modify_qp: ep, bare: yes, qkey: 0x80000000, may-fail: yes, stop: yes}
      - owner: {verbs.query_qp: ep, facts: {qkey: 0x80000000}, rule: VERBS-QP-07}
catches: [query-forgets-attributes]

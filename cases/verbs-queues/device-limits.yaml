format: 1
title: A queue can be as large as the device advertises, and no larger
about: Some cards make larger queue pairs than they advertise, so that is not tried.
needs: [owner.verbs, $capability]
vary:
  limit:
    max_cqe:          {name: max_cqe, capability: send, bounded: yes, ex: no}
    num_comp_vectors: {name: num_comp_vectors, capability: send, bounded: yes, ex: no}
    max_qp_wr:        {name: max_recv_wr, capability: send, bounded: no, ex: no}
    max_sge:          {name: max_sge, capability: send, bounded: no, ex: no}
    max_srq_wr:       {name: max_srq_wr, capability: shared-receives, bounded: yes, ex: no}
    max_srq_sge:      {name: max_srq_sge, capability: shared-receives, bounded: yes, ex: no}
    extended-entries: {name: max_cqe, capability: verbs-extended-queues, bounded: yes, ex: yes}
    extended-vectors: {name: num_comp_vectors, capability: verbs-extended-queues, bounded: yes,
                       ex: yes}
parties:
  owner: {}
steps:
  - owner: {verbs.try_limit: ep, limit: $name, extended: $ex, status: [success, ENOMEM],
            rule: VERBS-DEV-01}
  - owner: {verbs.try_limit: ep, limit: $name, extended: $ex, plus: 1, status: [error, ENOMEM],
            rule: VERBS-DEV-02, if: $bounded = yes}
catches: [limits-overstated, sizes-cut-to-fit]

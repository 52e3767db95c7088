format: 1
title: A completion queue with no entries, or on a vector below 0, is refused
needs: [owner.verbs, $capability]
vary:
  asked:
    no-entries:       {name: max_cqe, size: 0}
    negative-entries: {name: max_cqe, size: -1}
    negative-vector:  {name: num_comp_vectors, size: 0}
  calls:
    classic:  {extended: no, capability: send}
    extended: {extended: yes, capability: verbs-extended-queues}
parties:
  owner: {}
steps:
  - owner: {verbs.try_limit: ep, limit: $name, size: $size, extended: $extended,
            status: [error, ENOMEM], rule: VERBS-CQ-10}
catches: [sizes-cut-to-fit]

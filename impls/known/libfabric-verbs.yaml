# libfabric's verbs provider. docs/findings-lab.md gives the cause of each.
format: 1
waivers:
  - impl: ofi:verbs
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - immediate-data/write-refused
      - lmr-free/bystander
      - lmr-free/connection-fate
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/key-after-new-region
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-read*
      - lmr-free/remote-write*
      - lmr-free/rights-not-inherited
      - lmr-free/second-zone
    rules: [OFI-01, OFI-08, OFI-16, OFI-CQ-05]
    reason: >-
      The registration cache keeps a closed region registered, with every right, so its key goes on
      working (fi_mr(3), fi_close). FI_MR_CACHE_MAX_COUNT=0 ends this.

  - impl: ofi:verbs
    cases: [lmr-free/zone-in-use, lmr-free/zone-with-endpoint, lmr-free/zone-with-regions]
    rules: [PF-CRASH]
    reason: >-
      A close of a busy domain destroys the registration cache before it is refused, and the next
      use of the domain crashes (fi_domain(3), fi_close).

  - impl: ofi:verbs,domain=siw0
    cases: [lmr-free/remote-atomic]
    rules: [OFI-ATOMIC-01]
    reason: >-
      Atomics are declared on a device that has none, and each post returns -FI_EAGAIN
      (fi_atomic(3)).

  - impl: ofi:verbs,domain=rxe0
    cases: [lmr-free/remote-atomic]
    rules: [OFI-ATOMIC-01]
    reason: The operand of an atomic is the buffer's address, not its content (fi_atomic(3)).

  - impl: ofi:verbs,domain=siw0
    cases: [page-alignment/four-segments, page-alignment/scatter-read]
    rules: [OFI-MSG-04]
    reason: >-
      iov_limit is above what the device can read into, and siw fills only the first segment
      (fi_endpoint(3), iov_limit).

# libfabric's shm provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:shm
    cases: [lmr-free/remote-write-levels, page-alignment/write-out-of-bounds-default]
    variants: ["*addressing=virtual"]
    rules: [OFI-01, OFI-08]
    reason: >-
      With virtual addresses the initiator copies to or from the target's memory itself, and looks
      at neither key, rights nor bounds (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [lmr-free/remote-write-forms]
    variants: ["form=vector,addressing=virtual", "form=message,addressing=virtual"]
    rules: [OFI-01]
    reason: The initiator copies into the target's memory with no check (fi_mr(3), fi_close).

  - impl: ofi:shm
    cases: [lmr-free/remote-write-forms]
    variants: ["form=inject,addressing=virtual"]
    rules: [OFI-01]
    before: "1.18"
    reason: The initiator copies into the target's memory with no check (fi_mr(3), fi_close).

  - impl: ofi:shm
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - lmr-free/bystander
      - lmr-free/remote-read
      - lmr-free/remote-read-status
      - lmr-free/remote-read-unused
      - page-alignment/read-out-of-bounds
      - protection/foreign-zone-read
      - protection/local-region
    rules: [OFI-01, OFI-08, OFI-16, OFI-MR-08]
    reason: >-
      A read that should be refused is copied without a check if addresses are virtual, and
      otherwise gets no error (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases:
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-atomic
      - lmr-free/remote-write
      - lmr-free/remote-write-unused
      - lmr-free/rights-not-inherited
      - lmr-free/second-zone
      - page-alignment/vector-out-of-bounds
      - page-alignment/write-into-neighbour
      - page-alignment/write-out-of-bounds
      - protection/rights-follow-key
    rules: [OFI-01, OFI-08]
    reason: >-
      The target refuses the operation and does not tell the initiator, where it never completes
      (1.17) or succeeds (2.6) (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [page-alignment/vector-read, page-alignment/vector-write]
    variants: ["part=second-range", "part=seam", "order=*"]
    rules: [PMR-15]
    reason: Only the first buffer of a vector region can be reached (fi_mr(3), fi_mr_regv).

# Pairs in which both sides keep to their own API. docs/findings-lab.md explains each.
format: 1
waivers:
  - &byte-order
    impl: dat:cma-rxe
    peer: [verbs:rxe0, "ofi:verbs,domain=rxe0"]
    cases: [immediate-data/*, completion-routing/write-data-*,
            completion-routing/plain-write-after-data]
    rules: [IMM-02, IMM-03, IMM-10, IMM-11, ROUTE-06, DTO-22, OFI-11, OFI-CQ-06, OFI-DOMAIN-01,
            OFI-EP-03, OFI-12, OFI-MSG-05, OFI-RMA-03, OFI-RMA-04, OFI-RMA-05, IWARP-05,
            VERBS-WR-08, VERBS-IMM-01, VERBS-IMM-02, VERBS-IMM-03, VERBS-WC-06]
    intermittent: yes # a value that reads the same from both ends gets through
    reason: dapl sends immediate data in the host's byte order, the others in the network's.

  # The same, in checks for which one of the two APIs has no rule.
  - {<<: *byte-order, rules: []}

  - impl: ofi:verbs
    peer: [verbs:rxe0, verbs:siw0, dat:cma-rxe, dat:cma-siw, ref]
    cases: [connection/connect-data, connection/accept-data, connection/reject-data]
    rules: [CONN-15, CONN-22, OFI-CM-20, VERBS-CM-02, VERBS-CM-11]
    reason: libfabric's verbs provider puts a length byte before private data.

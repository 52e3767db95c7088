# libfabric's udp provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:udp
    cases:
      - completion-routing/selective-scope
      - completion-routing/suppressed-long-run
      - completion-routing/suppressed-send
    rules: [OFI-16]
    admitted: fi_udp(7), LIMITATIONS
    reason: FI_SELECTIVE_COMPLETION is accepted and has no effect (fi_endpoint(3), fi_ep_bind).

  - impl: ofi:udp
    cases: [full-queues/receive-queue]
    rules: [PF-STRAY]
    before: "2.4"
    reason: Receives overwrite the entries of a full queue (fi_cq(3), fi_cq_open).

  - impl: ofi:udp
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    before: "1.18"
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:udp
    cases: [ofi-vectors/by-string]
    rules: [OFI-AV-51]
    reason: A service of NULL crashes fi_av_insertsvc (fi_av(3), fi_av_insertsvc).

  - impl: ofi:udp
    cases: [ofi-vectors/ranges]
    variants: ["range=resolved*"]
    rules: [OFI-AV-50]
    reason: >-
      A node that has to be resolved gets the first service each time (fi_av(3), fi_av_insertsym).

  - impl: ofi:udp
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).

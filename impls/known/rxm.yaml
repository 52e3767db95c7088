# libfabric's rxm provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ["ofi:tcp;ofi_rxm", "ofi:net;ofi_rxm"]
    cases: [lmr-free/zone-in-use, lmr-free/zone-with-endpoint, lmr-free/zone-with-regions]
    rules: [PF-CRASH, PF-HANG, OFI-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already destroyed part of the domain, and the
      next one uses freed memory (fi_domain(3), fi_close).

  - impl: ["ofi:tcp;ofi_rxm", "ofi:net;ofi_rxm"]
    cases: [protection/local-region]
    rules: [OFI-08]
    reason: >-
      A region with FI_SEND is registered with FI_REMOTE_READ too, under the caller's key
      (fi_domain(3), Resource Management; fi_mr(3), access).

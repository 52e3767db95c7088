# Memory regions.
format: 1
api: ofi

rules:
  OFI-01:
    text: >-
      A peer's access to a closed region ends in an error at that peer, and does not reach the
      memory.
    strength: must
    source: fi_mr(3)
    heading: fi_close
    claims: [dead-key-refused, dead-key-harmless]
    note: >-
      No errno is named. A lower completion level may report success first, so the status is judged
      only with FI_DELIVERY_COMPLETE.

  OFI-02:
    text: The endpoint of a closed region's owner keeps its state when a peer uses the key.
    strength: must
    source: fi_mr(3)
    heading: fi_close
    claims: [dead-key-ends-connection]
    disputed: >-
      Resource Management, in fi_domain(3), has such an error disable the endpoint and tear down its
      connection.

  OFI-03:
    text: >-
      A region with an open endpoint or counter bound to it cannot be closed; the call returns
      -FI_EBUSY.
    strength: must
    source: fi_mr(3)
    heading: fi_close
    before: "2.2"
    note: From 2.2 the page has a region closed before its endpoint.

  OFI-04:
    text: An operation that uses a region while it is closed may fail or touch invalid memory.
    strength: undefined
    source: fi_mr(3)
    heading: fi_close
    claims: [free-in-flight, dead-local-key-refused, dead-local-key-harmless, dead-local-key-inline]

  OFI-05:
    text: >-
      A peer names a byte of a region by its offset from zero, or by its virtual address under
      FI_MR_VIRT_ADDR, and transfers are exact to that byte.
    strength: must
    source: fi_mr(3)
    heading: DESCRIPTION
    claims: [transfer-exact]
    note: The granularity of one byte is in fi_rma(3), DESCRIPTION.

  OFI-06:
    text: Asking for a key that is in use fails with -FI_ENOKEY.
    strength: must
    source: fi_mr(3)
    heading: ERRORS
    when: [chosen-keys]
    claims: [key-in-use-refused]

  OFI-07:
    text: Fine-grained access flags can be enforced loosely, as long as security is kept.
    strength: may
    source: fi_mr(3)
    heading: access

  PMR-15:
    text: Up to mr_iov_limit buffers are registered as one region.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_regv
    claims: [vector-region-joins]

  OFI-MR-01:
    text: >-
      A registered buffer is open to the access that was asked for, until that registration is
      closed.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_reg
    claims: [register-works, overlap-independent]

  OFI-MR-02:
    text: Closing a region releases the registration, and the buffer stays the application's.
    strength: must
    source: fi_mr(3)
    heading: fi_close
    claims: [free-works, freed-buffer-intact]
    note: The other objects' pages say the same of fi_close, and are judged under this rule.

  OFI-MR-03:
    text: A key that no open region has can be asked for, and names the new region.
    strength: must
    source: fi_mr(3)
    heading: requested_key
    when: [chosen-keys]
    claims: [freed-key-reusable]
    note: Inferred; closing a region releases all that it held, and -FI_ENOKEY is for a key in use.

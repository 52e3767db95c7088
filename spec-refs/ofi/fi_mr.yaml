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
      only with FI_DELIVERY_COMPLETE. From 2.2 the same section makes two statements that pull
      apart. One is that a registration cache may affect what fi_close does, without saying how. The
      other, still without exception, is that a peer's access to a closed region results in an
      error. The second is the one that is judged.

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
    disputed: >-
      fi_cntr(3) keeps a counter from being closed before its region, so neither could ever be. From
      2.2 the page has a region closed before its endpoint.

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
    claims: [local-write-right-refused, local-write-right-harmless, local-read-right-refused]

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
    claims: [register-works, overlap-independent, zone-serves-own]

  OFI-MR-02:
    text: Closing a region releases the registration, and the buffer stays the application's.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_mr(3)
    heading: fi_close
    claims: [free-works, freed-buffer-intact]
    note: >-
      The page releases only the registration. The other objects' pages say the same of fi_close,
      and are judged under this rule, also after a close that was refused and so has changed
      nothing.

  OFI-MR-03:
    text: A key that no open region has can be asked for, and names the new region.
    strength: should
    basis: inferred
    source: fi_mr(3)
    heading: requested_key
    when: [chosen-keys]
    claims: [freed-key-reusable]
    note: Closing a region releases all that it held, and -FI_ENOKEY is for a key in use.

  OFI-MR-04:
    text: >-
      Registration is of a range of virtual addresses, so a new region reaches the pages that are
      mapped there when it is made.
    strength: must
    basis: inferred
    at-stake: memory
    source: fi_mr(3)
    heading: DESCRIPTION
    claims: [new-pages-registered, shared-memory-registers]
    note: >-
      The page has a caller name memory by its address, so a region over pages that are no longer
      there opens other memory than was named.

  OFI-MR-05:
    text: >-
      Without FI_MR_ALLOCATED the pages behind a live region may change, and the provider follows
      them.
    strength: must
    source: fi_mr(3)
    heading: FI_MR_ALLOCATED
    since: "1.22"
    when: [regions-follow-mappings]
    claims: [region-follows-mapping]

  OFI-MR-06:
    text: >-
      A remote access must bear the key of the registration; one with a key that no region has fails
      and touches nothing.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_reg
    claims: [wrong-key-refused, wrong-key-harmless]
    note: The transmit error is that of Unmatched RMA in fi_domain(3).

  OFI-MR-07:
    text: Each region has a key of its own, and an access reaches the region whose key it bears.
    strength: must
    source: fi_mr(3)
    heading: requested_key
    claims: [key-selects-region]

  OFI-MR-08:
    text: >-
      A buffer must be registered with a domain before it can be a target there, so its key means
      nothing in another domain.
    strength: must
    basis: inferred
    at-stake: memory
    source: fi_mr(3)
    heading: DESCRIPTION
    claims: [foreign-key-refused, foreign-key-harmless]
    note: >-
      The page ties a registration to its domain, and fi_domain(3) fails an access to memory that is
      not registered for it.

  OFI-MR-09:
    text: >-
      Each access flag is enough for its operation: FI_SEND, FI_RECV, FI_READ and FI_WRITE locally,
      FI_REMOTE_READ and FI_REMOTE_WRITE at a target.
    strength: must
    source: fi_mr(3)
    heading: access
    claims: [least-rights-suffice]

  OFI-MR-10:
    text: A read does not modify the buffer that it reads, nor does a write or a send its source.
    strength: must
    source: fi_mr(3)
    heading: access, FI_REMOTE_READ
    claims: [source-untouched]
    note: For local sources, the calls' prototypes make the buffer const.

  OFI-MR-11:
    text: With one buffer, fi_mr_regv does what fi_mr_reg does.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_regv

  OFI-MR-12:
    text: fi_mr_regattr registers the buffers of its attributes, with their access and their key.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_regattr

  OFI-MR-13:
    text: Without FI_MR_PROV_KEY, a region has the key that was asked for, and fi_mr_key returns it.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_key
    when: [chosen-keys]

  OFI-MR-14:
    text: A requested key may use all of mr_key_size, up to 8 bytes, and every bit of it counts.
    strength: must
    source: fi_mr(3)
    heading: Default Memory Registration
    when: [chosen-keys]

  OFI-MR-15:
    text: A requested key that is outside the provider's range fails with -FI_EKEYREJECTED.
    strength: should
    source: fi_mr(3)
    heading: ERRORS
    when: [chosen-keys]
    note: Only a should, since fi_domain(3) makes it the caller's duty to stay in range.

  OFI-MR-16:
    text: A registration that fails with -FI_ENOKEY leaves the region that has the key as it was.
    strength: must
    basis: inferred
    at-stake: memory
    source: fi_mr(3)
    heading: ERRORS
    when: [chosen-keys]
    note: The code says that the key is in use, which it would else no longer be.

  OFI-MR-17:
    text: >-
      fi_mr_raw_attr works on any region, also without FI_MR_RAW, and gives a key of mr_key_size
      bytes.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_raw_attr

  OFI-MR-18:
    text: With too small a buffer, fi_mr_raw_attr returns -FI_ETOOSMALL and the size that it needs.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_raw_attr

  OFI-MR-19:
    text: fi_mr_map_raw turns any valid raw key into one that transfers can use.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_map_raw

  OFI-MR-20:
    text: A valid descriptor may be passed where FI_MR_LOCAL does not require one.
    strength: must
    source: fi_mr(3)
    heading: FI_MR_LOCAL
    note: Until 1.21 it is ignored; from 1.22 it must be valid or NULL.

  OFI-MR-21:
    text: Without FI_MR_LOCAL, local buffers need no registration.
    strength: must
    source: fi_mr(3)
    heading: Default Memory Registration
    when: [not local-keys]

  OFI-MR-22:
    text: >-
      A counter that is bound to a region with FI_REMOTE_WRITE counts each write that modifies that
      region.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_bind
    when: [region-counters]

  OFI-MR-23:
    text: >-
      A provider with FI_RMA_PMEM registers memory with that flag, for transfers that need
      persistence.
    strength: must
    source: fi_mr(3)
    heading: FLAGS, FI_RMA_PMEM
    when: [commit-complete]

  OFI-MR-24:
    text: Under FI_MR_MMU_NOTIFY, a peer's access fails while a refresh is under way.
    strength: must
    source: fi_mr(3)
    heading: fi_mr_refresh
    untestable: No caller can hold a provider inside the call while a peer's access arrives.

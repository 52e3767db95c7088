# Domains, and resource management.
format: 1
api: ofi

rules:
  OFI-08:
    text: >-
      An RMA operation outside its region, or on memory that is not registered for it, fails with a
      transmit error.
    strength: must
    source: fi_domain(3)
    heading: Resource Management
    claims: [out-of-bounds-refused, out-of-bounds-harmless, no-right-refused, no-right-harmless]
    note: The status is judged only with FI_DELIVERY_COMPLETE, which a read has by default.

  OFI-09:
    text: >-
      A domain that still has objects cannot be closed; the call returns -FI_EBUSY, and the domain
      works on.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_domain(3)
    heading: fi_close
    claims: [busy-zone-refused]
    note: >-
      The page states the code. A close that fails has not released the object, so its caller will
      go on using it.

  OFI-10:
    text: Remote CQ data is absent, or at least 4 bytes wide.
    strength: must
    source: fi_domain(3)
    heading: CQ Data Size

  OFI-21:
    text: A message that is larger than its receive can be truncated or failed.
    strength: may
    source: fi_domain(3)
    heading: Resource Management
    claims: [oversize-fails-receive]

  OFI-DOMAIN-01:
    text: With FI_RM_ENABLED, a reliable transfer that finds no receive is retried.
    strength: must
    source: fi_domain(3)
    heading: Resource Management
    when: [retries-sends]
    claims: [data-waits-for-receive, message-waits-for-receive]

  OFI-DOMAIN-02:
    text: An RMA error disables at most the endpoints between which it happened.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_domain(3)
    heading: Resource Management
    claims: [bystander-unaffected]
    note: >-
      The page disables the endpoint on which the error occurs, and names no other. By fi_mr(3),
      fi_close, not even the target's endpoint is affected.

  OFI-DOMAIN-03:
    text: >-
      With FI_RM_ENABLED, a full context or queue makes a call fail with -FI_EAGAIN, and loses
      nothing that was accepted.
    strength: must
    source: fi_domain(3)
    heading: Resource Management
    claims: [backlog-loses-nothing]

  OFI-DOMAIN-04:
    text: >-
      An oversized message is truncated or failed: it is not placed beyond its receive.
    strength: must
    source: fi_domain(3)
    heading: Resource Management, Rx Buffer Overrun
    claims: [oversize-stays-inside]

  OFI-DOMAIN-05:
    text: After an RMA error, a connectionless endpoint stays enabled.
    strength: must
    source: fi_domain(3)
    heading: Resource Management
    since: "2.1"
    when: [connectionless]

  OFI-DOMAIN-06:
    text: Every provider supports FI_THREAD_SAFE.
    strength: must
    source: fi_domain(3)
    heading: Multi-threading Support

  OFI-DOMAIN-07:
    text: Keys of more than 8 bytes come only with FI_MR_RAW.
    strength: must
    source: fi_domain(3)
    heading: MR Key Size

  OFI-DOMAIN-08:
    text: An override that the provider does not know gives -FI_ENOSYS.
    strength: must
    source: fi_domain(3)
    heading: fi_set_ops

  OFI-DOMAIN-09:
    text: >-
      A completion queue or an address vector also keeps its domain from being closed, and leaves it
      working.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_domain(3)
    heading: fi_close
    note: >-
      The page states the code. A close that fails has not released the object, so its caller will
      go on using it.

  OFI-DOMAIN-10:
    text: With FI_PROGRESS_AUTO, operations complete without a call by the application.
    strength: must
    source: fi_domain(3)
    heading: Progress Models
    note: The page sets no time. An operation has as long as any other, until the deadline.

  OFI-DOMAIN-60:
    text: >-
      The receive behind a truncated one gets its message or fails, or else the connection ends.
    strength: must
    source: fi_domain(3)
    heading: Resource Management, Rx Buffer Overrun
    basis: inferred
    at-stake: data
    note: >-
      An overrun is either truncated, and the reliable connection goes on, or is an error, which
      tears it down.

  OFI-DOMAIN-61:
    text: >-
      A connectionless endpoint works on after a message that was too long: the next one, whose send
      has succeeded, is received.
    strength: must
    source: fi_domain(3)
    heading: Resource Management, Rx Buffer Overrun
    since: "2.1"
    when: [connectionless, reliable]
    basis: inferred
    at-stake: data
    note: >-
      The page lets the operation fail, and keeps the endpoint enabled. An enabled, reliable
      endpoint loses no message without an error. The operation that fails may be the send alone;
      the next message then takes the short receive.

  OFI-DOMAIN-62:
    text: A connectionless endpoint stays enabled, for its other peers, when one has gone.
    strength: must
    source: fi_domain(3)
    heading: Resource Management
    since: "2.1"
    when: [connectionless]

  OFI-DOMAIN-90:
    text: An answer of fi_getinfo refers to the open instance of the domain that it names.
    strength: must
    source: fi_domain(3)
    heading: DOMAIN ATTRIBUTES, domain

  OFI-DOMAIN-70:
    text: >-
      With FI_PROGRESS_MANUAL, reading or waiting on the queue or counter where an operation will
      be reported advances that operation.
    strength: must
    source: fi_domain(3)
    heading: Progress Models, FI_PROGRESS_MANUAL

  OFI-DOMAIN-40:
    text: Reading a queue advances the endpoint's transfers, also while the queue has entries.
    strength: should
    basis: inferred
    source: fi_domain(3)
    heading: Progress Models, FI_PROGRESS_MANUAL
    note: >-
      The page promises an attempt at each read. Without it, a caller whose own operations keep the
      queue from running empty starves its peers.

  OFI-DOMAIN-41:
    text: An event queue that is bound to a domain gets the connection events of its endpoints.
    strength: must
    source: fi_domain(3)
    heading: fi_domain_bind

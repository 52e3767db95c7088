# What the RFCs demand of an iWARP device.
format: 1
api: verbs

rules:
  IWARP-01:
    text: >-
      A tagged segment is placed only if its STag is valid; else placement stops and the error is
      reported. Nothing changes a buffer after its STag was revoked.
    strength: must
    source: RFC 5041
    heading: 7.1 and 8.3.1
    any-error: yes
    when: [iwarp]
    claims: [dead-key-refused, dead-key-harmless, wrong-key-refused, wrong-key-harmless,
             key-selects-region]
    note: >-
      A write may complete at its source before the target has seen it (RFC 5040 5.5, rule 9), so
      the refusal shows in the read that follows it.

  IWARP-02:
    text: >-
      A peer can reach no memory outside the range that an STag was enabled for, and the attempt is
      an error.
    strength: must
    source: RFC 5040
    heading: 7.2 and 8.1.1
    any-error: yes
    when: [iwarp]
    claims: [out-of-bounds-refused, out-of-bounds-harmless]

  IWARP-03:
    text: Read and write access to an STag's buffer are granted and revoked separately.
    strength: must
    source: RFC 5040
    heading: "8.1.1"
    any-error: yes
    when: [iwarp]
    claims: [no-right-refused, no-right-harmless, least-rights-suffice]

  IWARP-04:
    text: An error in an incoming message ends the stream, with a Terminate.
    strength: must
    source: RFC 5040
    heading: "7.1"
    when: [iwarp]
    claims: [dead-key-ends-connection]

  IWARP-05:
    text: A valid RDMA Write or Read Request is not delivered to the consumer at its target.
    strength: must
    source: RFC 5040
    heading: 5.1 and 5.2.1
    when: [iwarp]
    claims: [plain-rdma-silent]

  IWARP-06:
    text: Sends are delivered in the order of sending, each into one buffer.
    strength: must
    source: RFC 5040
    heading: "5.3"
    when: [iwarp]
    claims: [receives-match-in-order, arrival-order, sends-in-order]

  IWARP-07:
    text: Operations complete at their source in the order of their submission.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 15
    when: [iwarp]
    claims: [completion-order]

  IWARP-08:
    text: A Send that is longer than its buffer is an error.
    strength: must
    source: RFC 5040
    heading: "5.3"
    any-error: yes
    when: [iwarp]
    claims: [oversize-fails-receive, oversize-stays-inside]

  IWARP-10:
    text: When a Send is delivered, the bytes of the Writes and Sends before it are in place.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 10
    when: [iwarp]
    claims: [send-follows-write]

  IWARP-11:
    text: A Read Request is served only after earlier messages were placed, so it sees their bytes.
    strength: must
    source: RFC 5040
    heading: 5.5, rules 12 and 17
    when: [iwarp]
    claims: [read-sees-write]

  IWARP-12:
    text: A Write or a Read may have no bytes, and such a Read is answered.
    strength: must
    source: RFC 5040
    heading: 5.1 and 5.2.1
    when: [iwarp]
    claims: [empty-rdma]

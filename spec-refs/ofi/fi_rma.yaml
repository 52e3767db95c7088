# RMA reads and writes.
format: 1
api: ofi

rules:
  OFI-RMA-01:
    text: A write transfers its buffer into the remote region, and completes.
    strength: must
    source: fi_rma(3)
    heading: fi_write
    claims: [write-works]

  OFI-RMA-02:
    text: A read transfers bytes of the remote region into its buffer, and completes.
    strength: must
    source: fi_rma(3)
    heading: fi_read
    claims: [read-works]

  OFI-RMA-03:
    text: By default a read or a write raises no event at its target.
    strength: must
    source: fi_rma(3)
    heading: DESCRIPTION
    claims: [plain-rdma-silent]

  OFI-RMA-04:
    text: >-
      A write with immediate data raises a completion at the remote endpoint, which delivers the
      value.
    strength: must
    source: fi_rma(3)
    heading: DESCRIPTION
    claims: [write-data-delivered]

  OFI-RMA-05:
    text: A write of 0 bytes is valid, with CQ data as without.
    strength: must
    source: fi_rma(3)
    heading: ARGUMENTS, len
    claims: [empty-write-data]

  OFI-RMA-06:
    text: A read or a write of 0 bytes is valid, completes, and moves nothing.
    strength: must
    source: fi_rma(3)
    heading: ARGUMENTS, len
    claims: [empty-rdma]

  OFI-RMA-07:
    text: fi_writev writes as fi_write does.
    strength: must
    source: fi_rma(3)
    heading: fi_writev

  OFI-RMA-08:
    text: fi_writemsg writes what its struct fi_msg_rma describes, and completes with its context.
    strength: must
    source: fi_rma(3)
    heading: fi_writemsg

  OFI-RMA-09:
    text: fi_readv reads as fi_read does.
    strength: must
    source: fi_rma(3)
    heading: fi_readv

  OFI-RMA-10:
    text: fi_readmsg reads what its struct fi_msg_rma describes, and completes with its context.
    strength: must
    source: fi_rma(3)
    heading: fi_readmsg

  OFI-RMA-11:
    text: >-
      A write fills the ranges of its remote list in order, each under its own key, up to
      rma_iov_limit of them.
    strength: must
    source: fi_rma(3)
    heading: fi_writemsg
    when: [remote-vectors]

  OFI-RMA-12:
    text: A read fetches the ranges of its remote list in order, each under its own key.
    strength: must
    source: fi_rma(3)
    heading: fi_readmsg
    when: [remote-vectors]

  OFI-RMA-13:
    text: The data of a struct fi_msg_rma is sent only with FI_REMOTE_CQ_DATA.
    strength: must
    source: fi_rma(3)
    heading: FLAGS, FI_REMOTE_CQ_DATA

  OFI-RMA-14:
    text: >-
      FI_MORE is a hint: reads and writes with it take place once one without it has followed.
    strength: must
    source: fi_rma(3)
    heading: FLAGS, FI_MORE

  OFI-RMA-15:
    text: A connectionless read or write goes to the peer whose address it is given.
    strength: must
    source: fi_rma(3)
    heading: ARGUMENTS
    note: fi_atomic(3), Base Atomic Functions, says the same of atomics.

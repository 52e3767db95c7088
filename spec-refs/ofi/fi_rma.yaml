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

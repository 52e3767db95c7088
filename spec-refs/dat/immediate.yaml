# Immediate data, an extension of uDAPL 2.0 whose only text is its header.
format: 1
api: dat

rules:
  IMM-01:
    text: >-
      Immediate data is optional, and the provider-specific attribute DAT_IB_IMMED_DATA advertises
      it.
    strength: may
    source: dat_ib_extensions.h
    heading: DAT_IB_ATTR_IMMED_DATA

  IMM-02:
    text: >-
      The payload is written, and the 32-bit value reaches the target in its event's extension data.
    strength: must
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE
    claims: [write-data-delivered]

  IMM-03:
    text: The write uses up one receive at the target, and completes there as that receive.
    strength: must
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE
    claims: [write-data-takes-receive, write-data-queue, write-data-order]
    note: Its queue and its order are those of any receive (ROUTE-01, ORD-01).

  IMM-04:
    text: The write completes on both sides as an extended event, DAT_IB_DTO_EVENT.
    strength: must
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE

  IMM-05:
    text: >-
      The target's event has the extension type DAT_IB_RDMA_WRITE_IMMED_DATA, and only such a write
      raises one.
    strength: should
    basis: inferred
    source: dat_ib_extensions.h
    heading: dat_ib_ext_type
    claims: [write-data-kind, data-only-when-sent]
    note: >-
      Read from the names in the enumeration; the macro's comment names a type that is not defined.

  IMM-06:
    text: The target's event has the operation DAT_IB_DTO_RECV_IMMED.
    strength: should
    basis: inferred
    source: dat_ib_extensions.h
    heading: dat_ib_dtos
    note: >-
      Read from the names in the enumeration; the macro's comment names a value that is not defined.

  IMM-07:
    text: The target's event gives the write's length, and the receive's own buffer is not written.
    strength: should
    basis: inferred
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE
    claims: [write-data-length, write-data-spares-buffer]
    note: Inferred from the InfiniBand operation on which the header says that the call is modelled.

  IMM-08:
    text: The written bytes are in place when the target sees a successful completion.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE
    claims: [write-data-in-place, refused-write-data-silent]
    note: That is the purpose of the event. RFC 7306 7 says so for iWARP.

  IMM-80:
    text: A write with immediate data stays inside the remote buffer that it names.
    strength: must
    basis: inferred
    at-stake: memory
    source: dat_ep_post_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: >-
      The page refuses a write whose remote buffer is too small, and dat_ib_extensions.h gives this
      call the same parameters.

  IMM-09:
    text: The byte order of the value between unlike hosts or APIs.
    strength: undefined
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE

  IMM-10:
    text: Whether a write with immediate data can have no segments.
    strength: undefined
    source: dat_ib_extensions.h
    heading: RDMA Write with IMMEDIATE
    claims: [empty-write-data]

  IMM-11:
    text: A send with immediate data can be received, though no macro posts one.
    strength: may
    source: dat_ib_extensions.h
    heading: dat_ib_ext_type
    claims: [send-data-delivered, empty-send-data]

  IMM-12:
    text: Whether a provider on iWARP carries the value in that RFC's Immediate Data message.
    strength: undefined
    source: RFC 7306
    heading: "6"
    note: The RFC binds the wire, and no text maps DAT's call to it.

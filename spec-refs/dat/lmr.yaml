# Creating an LMR.
format: 1
api: dat

rules:
  LMR-01:
    text: Registering allocated, contiguous memory gives an LMR whose context DTOs can use.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [register-works]

  LMR-02:
    text: >-
      registered_address and registered_size say what was really registered, which covers what was
      asked for.
    strength: must
    basis: inferred
    at-stake: memory
    source: dat_lmr_create(3DAT)
    heading: PARAMETERS, DESCRIPTION
    prose: "1.2"
    note: >-
      The page says what the two are. They need not equal the request, but a region that did not
      cover it would not have registered it.

  LMR-03:
    text: A virtual buffer can be registered at any alignment.
    strength: should
    basis: inferred
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: Inferred from silence; alignment appears in the pages only as advice on speed.

  LMR-04:
    text: An LMR has only the remote privileges that the consumer asked for.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [no-right-refused, no-right-harmless]
    note: >-
      On iWARP a write can complete before its target refuses it, so a lost connection counts as the
      refusal.

  LMR-05:
    text: An LMR with neither remote privilege has a null rmr_context.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  LMR-06:
    text: >-
      An LMR can be made over another, with its own PZ and privileges; the length is then ignored.
    strength: should
    source: dat_lmr_create(3DAT)
    heading: PARAMETERS, USAGE
    prose: "1.2"
    note: A provider may refuse the memory type (IA-13). Hence only a should.

  LMR-07:
    text: Shared memory regions are told apart by all 40 bytes of their cookie, which is no string.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    when: [dat-shared-lmrs]

  LMR-08:
    text: Registering private memory as shared virtual can be refused with DAT_INVALID_STATE.
    strength: may
    source: dat_lmr_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  LMR-09:
    text: >-
      A memory type that the provider lacks is refused, with DAT_MODEL_NOT_SUPPORTED or
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  LMR-10:
    text: A registration with a null IA or PZ returns DAT_INVALID_HANDLE.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  LMR-11:
    text: Registering no bytes, a null address, or remote write without local write.
    strength: undefined
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  LMR-12:
    text: >-
      A query gives back the IA, PZ, type, address, length, privileges, contexts and extent with
      which the LMR was made.
    strength: must
    source: dat_lmr_query(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The fields are those of dat_lmr_param, in udat.h.

  LMR-13:
    text: Zero-based addressing is optional, and zb_supported says whether it is there.
    strength: may
    source: udat.h
    heading: dat_ia_attr
    since: "2.0"

  LMR-14:
    text: What memory holds if the consumer leaves out the sync calls that lmr_sync_req asks for.
    strength: undefined
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The adapter makes them.

  LMR-15:
    text: One sync call can name segments of several LMRs and PZs.
    strength: must
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  LMR-16:
    text: >-
      A sync of a range outside its LMR, or of a freed LMR, can be refused with
      DAT_INVALID_PARAMETER.
    strength: may
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  LMR-17:
    text: >-
      An LMR is of the memory that the consumer has at those addresses when it is made, shared or
      not.
    strength: must
    basis: inferred
    at-stake: memory
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [new-pages-registered, shared-memory-registers]
    note: >-
      The page has a consumer name memory by its address, so an LMR over pages that are no longer
      there opens other memory than was named.

  LMR-18:
    text: What an LMR reaches after its consumer has forked, or has mapped other pages in its place.
    strength: undefined
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [region-survives-fork, region-follows-mapping]

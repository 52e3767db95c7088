# Opening, querying and closing an interface adapter.
format: 1
api: dat

rules:
  IA-01:
    text: >-
      An open with a null async EVD handle creates that EVD, with no CNO and at least the length
      that was asked for.
    strength: must
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  IA-02:
    text: >-
      An IA can be open several times at once; each open has its own handle, which owns the objects
      made with it.
    strength: must
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"

  IA-03:
    text: >-
      An async EVD that is passed in comes back unchanged, the length is then ignored, and the close
      does not destroy it.
    strength: must
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The last is from dat_ia_close(3DAT), DESCRIPTION.

  IA-04:
    text: The provider need not check an async EVD that is passed in.
    strength: may
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  IA-05:
    text: An open with DAT_EVD_ASYNC_EXISTS can give back DAT_EVD_OUT_OF_SCOPE.
    strength: may
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  IA-06:
    text: >-
      While any object that the consumer made exists, a graceful close returns DAT_INVALID_STATE and
      leaves the IA open.
    strength: must
    source: dat_ia_close(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  IA-07:
    text: The async EVD that the open created does not stand in the way of a graceful close.
    strength: must
    source: dat_ia_close(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  IA-08:
    text: An abrupt close succeeds whatever objects exist, and destroys them all.
    strength: must
    source: dat_ia_close(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"

  IA-09:
    text: >-
      An abrupt close wakes the waiters on EVDs with DAT_ABORT, and those on CNOs with a null EVD.
    strength: may
    source: dat_ia_close(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"
    note: The same page allows a waiter to suffer a memory fault instead.

  IA-10:
    text: A close with an unknown flag returns DAT_INVALID_PARAMETER.
    strength: must
    source: dat_ia_close(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  IA-11:
    text: max_private_data_size is at least 64.
    strength: must
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"

  IA-12:
    text: optimal_buffer_alignment divides 256.
    strength: must
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"

  IA-13:
    text: A provider supports the virtual, LMR and shared virtual memory types.
    strength: should
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"
    note: >-
      This page demands all three, while dat_lmr_create(3DAT) lets a provider refuse a type. Hence
      only a should.

  IA-14:
    text: The adapter name that a query reports is the name that was opened.
    strength: must
    source: dat_ia_query(3DAT)
    heading: Interface Adapter Attributes
    prose: "1.2"

  IA-15:
    text: >-
      Whether a consumer can reach the maximum number of any object, since the adapter's other users
      count too.
    strength: undefined
    source: dat_ia_query(3DAT)
    heading: Interface Adapter Attributes
    prose: "1.2"

  IA-16:
    text: A provider need not be thread safe.
    strength: may
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"

  IA-17:
    text: >-
      Names that begin with RO_AWARE_, and DAT_MEM_TYPE_SO_VIRTUAL, which are additions of Solaris.
    strength: undefined
    source: dat_lmr_create(3DAT)
    heading: PARAMETERS
    prose: "1.2"

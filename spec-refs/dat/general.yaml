# What holds for every call and every handle.
format: 1
api: dat

rules:
  GEN-01:
    text: >-
      A return value holds a class, a type and a subtype; DAT_GET_TYPE gives one of the defined
      types.
    strength: must
    source: dat_error.h
    heading: opening comment

  GEN-02:
    text: Which subtype goes with an error, and whether the error class bit is set.
    strength: undefined
    source: dat_error.h
    heading: dat_return_subtype
    note: The man pages name only types.

  GEN-03:
    text: Any call can report a fault of the provider's own as DAT_INTERNAL_ERROR.
    strength: may
    source: dat_error.h
    heading: dat_return_type

  GEN-04:
    text: A null handle is refused with DAT_INVALID_HANDLE, wherever the page gives null no meaning.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: Every page of a call that takes a handle lists this code.

  GEN-05:
    text: >-
      Use of a destroyed object's handle is refused with DAT_INVALID_HANDLE, if the provider
      notices.
    strength: may
    source: dat_srq_free(3DAT)
    heading: USAGE
    prose: "1.2"
    note: >-
      Most pages say flatly that such use fails, but libdat2 reads through the handle before the
      provider sees it.

  GEN-06:
    text: A query fills the fields that its mask asks for, and is free to fill others.
    strength: must
    source: dat_lmr_query(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: Every query's page says the same.

  GEN-07:
    text: A query refuses an invalid mask with DAT_INVALID_PARAMETER.
    strength: may
    source: dat_lmr_query(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: No page says which masks are invalid.

  GEN-08:
    text: Each object holds one opaque consumer context, and gives back the one that was set last.
    strength: must
    source: dat_set_consumer_context(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  GEN-09:
    text: The type that is reported for a handle is that of its object.
    strength: must
    source: dat_get_handle_type(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  GEN-80:
    text: The handle of a CNO or of an SRQ has a type too.
    strength: should
    basis: inferred
    source: dat_get_handle_type(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: >-
      The page lists neither among the handles that the call takes. It does list the CNO's type
      among the answers, and udat.h has one for the SRQ.

  GEN-10:
    text: >-
      dat_strerror accepts DAT_SUCCESS and the defined codes, and refuses other values with
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_strerror(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  GEN-11:
    text: Which code is returned when several errors apply.
    strength: undefined
    source: dat_lmr_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: No page ranks its codes, so each case makes one mistake at a time.

  GEN-12:
    text: The handle of an object of another type is refused with DAT_INVALID_HANDLE.
    strength: should
    basis: inferred
    source: dat_pz_free(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: The pages do not say what makes a handle invalid. Hence only a should.

# Counters.
format: 1
api: ofi

rules:
  OFI-CNTR-01:
    text: A counter goes up by one for each successful completion that it is bound for.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_open, events

  OFI-CNTR-02:
    text: It counts a completion whether or not that writes a queue entry.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_open, events

  OFI-CNTR-03:
    text: >-
      A counter is updated with the completion semantics of fi_cq(3): what it has counted is in
      place.
    strength: must
    source: fi_cntr(3)
    heading: DESCRIPTION

  OFI-CNTR-04:
    text: An operation that fails adds one to the error value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_wait

  OFI-CNTR-05:
    text: An operation that fails does not update the counter's value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_readerr

  OFI-CNTR-06:
    text: fi_cntr_add adds its argument to the value, and leaves the error value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_add

  OFI-CNTR-07:
    text: fi_cntr_set sets the value, from which counting goes on, and leaves the error value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_set

  OFI-CNTR-80:
    text: A counter holds values of more than 32 bits.
    strength: should
    basis: inferred
    source: fi_cntr(3)
    heading: SYNOPSIS
    before: "2.5"
    note: Its calls take and return a uint64_t, but these pages name no range.

  OFI-CNTR-81:
    text: A counter holds every value up to max_cntr_value, which is 2^64 - 1 unless it is set.
    strength: must
    source: fi_domain(3)
    heading: Maximum Counter Value
    since: "2.5"

  OFI-CNTR-08:
    text: fi_cntr_adderr adds its argument to the error value, and leaves the value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_adderr

  OFI-CNTR-09:
    text: fi_cntr_seterr sets the error value, and leaves the value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_seterr

  OFI-CNTR-10:
    text: fi_cntr_wait succeeds once the value is at or above the threshold, and not before.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_wait

  OFI-CNTR-11:
    text: When its timeout expires, fi_cntr_wait returns -FI_ETIMEDOUT and leaves the error value.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_wait

  OFI-CNTR-12:
    text: Any change of the error value unblocks fi_cntr_wait.
    strength: must
    source: fi_cntr(3)
    heading: fi_cntr_wait

  OFI-CNTR-13:
    text: A counter with an open endpoint bound to it cannot be closed; the call returns -FI_EBUSY.
    strength: must
    source: fi_cntr(3)
    heading: fi_close

  OFI-CNTR-14:
    text: A counter can be closed once its endpoint is.
    strength: must
    source: fi_cntr(3)
    heading: fi_close

  OFI-CNTR-15:
    text: A read may show a change only after a short delay.
    strength: may
    source: fi_cntr(3)
    heading: NOTES

  OFI-CNTR-16:
    text: Setting a counter while operations are updating it.
    strength: undefined
    source: fi_cntr(3)
    heading: NOTES

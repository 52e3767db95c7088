# Event dispatchers.
format: 1
api: dat

rules:
  EVD-01:
    text: A new or resized EVD holds at least as many events as were asked for.
    strength: should
    basis: inferred
    source: dat_ia_open(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: >-
      Stated for the async EVD and for a resize. dat_evd_create has no page. Hence only a should.

  EVD-02:
    text: Creating an EVD of no length, of more than the maximum, or for streams that cannot merge.
    strength: undefined
    source: udat.h
    heading: dat_evd_create

  EVD-03:
    text: Streams can feed one EVD if each pair of them is marked in the merging matrix.
    strength: must
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"

  EVD-04:
    text: A provider can merge all streams.
    strength: should
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"

  EVD-05:
    text: Every entry on the diagonal of the merging matrix is true.
    strength: must
    source: udat.h
    heading: comment above dat_provider_attr

  EVD-06:
    text: A dequeue from an empty EVD returns DAT_QUEUE_EMPTY.
    strength: must
    source: dat_evd_dequeue(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  EVD-07:
    text: >-
      Each event is handed out once, and in the order of its stream when dequeues are serialised.
    strength: must
    source: dat_evd_dequeue(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"
    claims: [queue-keeps-completions, completions-survive-disconnect]

  EVD-08:
    text: The order of events from different streams.
    strength: undefined
    source: dat_evd_post_se(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: DISC-07 is the exception.

  EVD-09:
    text: >-
      A wait that times out below its threshold returns DAT_TIMEOUT_EXPIRED, removes nothing, and
      gives the number of events in nmore.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-10:
    text: >-
      A wait returns once the threshold is reached. It removes the first event, and nmore is the
      number left, at least the threshold less one.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-11:
    text: A threshold below 1 or above the queue's length returns DAT_INVALID_PARAMETER.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: >-
      RETURN VALUES compares it with the length that was asked for, so the case exceeds the IA's
      maximum.

  EVD-12:
    text: >-
      A threshold other than 1 returns DAT_INVALID_STATE on an EVD that an unsignalled or
      solicited-wait stream feeds.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-13:
    text: While a thread waits on an EVD, other waits and dequeues return DAT_INVALID_STATE.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    when: [dat-threads]

  EVD-14:
    text: >-
      On an unwaitable EVD, waits return DAT_INVALID_STATE, those under way too. Dequeues still
      work, and a query shows the state.
    strength: must
    source: dat_evd_set_unwaitable(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-15:
    text: Once that state is cleared, waits work again.
    strength: must
    source: dat_evd_clear_unwaitable(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-16:
    text: A signal can end a wait, with DAT_INTERRUPTED_CALL.
    strength: may
    source: dat_evd_wait(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  EVD-17:
    text: A software event comes out of the EVD with its pointer unchanged.
    strength: must
    source: dat_evd_post_se(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-18:
    text: >-
      A software event that finds the queue full is not queued, and the call returns DAT_QUEUE_FULL.
    strength: must
    source: dat_evd_post_se(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: A queue may grow instead, and never fill.

  EVD-19:
    text: Whether a software event that finds the queue full raises an overflow event.
    strength: undefined
    source: dat_evd_post_se(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    disputed: >-
      The page says that the overflow takes place and that therefore the async EVD is not affected.

  EVD-20:
    text: When DAT_ASYNC_ERROR_EVD_OVERFLOW is raised, and what an EVD does afterwards.
    strength: undefined
    source: dat.h
    heading: dat_event_number

  EVD-21:
    text: A resize loses no event.
    strength: should
    source: dat_evd_resize(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-22:
    text: A resize to fewer events than the EVD holds can be refused with DAT_INVALID_STATE.
    strength: may
    source: dat_evd_resize(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-23:
    text: An EVD that a stream still feeds is not freed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_evd_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EVD-24:
    text: An EVD can be freed with events in it, which are lost.
    strength: must
    source: dat_evd_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-25:
    text: >-
      Only an enabled EVD triggers its CNO. Enabling and disabling can be repeated, and do not
      affect direct waiters.
    strength: must
    source: dat_evd_enable(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: See also dat_evd_disable(3DAT).

  EVD-26:
    text: A wait on a CNO that times out returns DAT_QUEUE_EMPTY and a null EVD.
    strength: must
    source: dat_cno_wait(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EVD-27:
    text: A CNO to which an EVD refers is not freed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_cno_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EVD-28:
    text: The EVD that a wait on a CNO names is only a hint.
    strength: may
    source: dat_cno_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-29:
    text: An event on any EVD that feeds a CNO wakes the CNO's waiter, and stays on that EVD.
    strength: must
    source: dat_cno_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EVD-30:
    text: After dat_evd_modify_cno, the EVD notifies the new CNO, or none.
    strength: must
    source: dat_evd_modify_cno(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

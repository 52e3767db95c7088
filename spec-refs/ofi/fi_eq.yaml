# Event queues.
format: 1
api: ofi

rules:
  OFI-EQ-01:
    text: Reading an empty event queue returns -FI_EAGAIN.
    strength: must
    source: fi_eq(3)
    heading: RETURN VALUES

  OFI-EQ-02:
    text: With no error entry, fi_eq_readerr returns -FI_EAGAIN, and takes no event.
    strength: must
    source: fi_eq(3)
    heading: RETURN VALUES

  OFI-EQ-03:
    text: >-
      On a queue that was opened with FI_WRITE, fi_eq_write inserts the event and returns its size.
    strength: must
    source: fi_eq(3)
    heading: RETURN VALUES, fi_eq_write

  OFI-EQ-04:
    text: A read returns one event, with its type, its content and its size, and consumes it.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_read

  OFI-EQ-05:
    text: With FI_PEEK, a read leaves the event in the queue.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_read

  OFI-EQ-06:
    text: A queue holds at least as many events as its size.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_open, size

  OFI-EQ-07:
    text: fi_eq_sread returns an event that is there.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_sread

  OFI-EQ-08:
    text: With no event, fi_eq_sread returns -FI_EAGAIN, and not before its timeout.
    strength: must
    source: fi_eq(3)
    heading: RETURN VALUES, fi_eq_sread

  OFI-EQ-09:
    text: >-
      An event queue that is bound to an object cannot be closed; the call returns -FI_EBUSY, and
      the queue works on.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_eq(3)
    heading: fi_close
    note: >-
      The page states the code. A close that fails has not released the object, so its caller will
      go on using it.

  OFI-EQ-10:
    text: An event queue can be closed with events in it.
    strength: must
    source: fi_eq(3)
    heading: fi_close

  OFI-EQ-11:
    text: >-
      The fid of FI_CONNREQ is the passive endpoint, and that of FI_CONNECTED and FI_SHUTDOWN the
      active one.
    strength: must
    source: fi_eq(3)
    heading: EVENT FIELDS, fid

  OFI-EQ-12:
    text: The error entry of a failed connection has the endpoint's fid and a positive error code.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_readerr

  OFI-EQ-13:
    text: An overrun queue refuses writes, and reports FI_EOVERRUN after its good events.
    strength: must
    source: fi_eq(3)
    heading: NOTES
    untestable: A queue's size is only a minimum, so no caller can force an overrun.

  OFI-EQ-50:
    text: >-
      Given a buffer for error data, fi_eq_readerr copies into that, no more than it holds, and says
      how much.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_readerr; EVENT FIELDS, err_data_size

  OFI-EQ-70:
    text: The fi_info of FI_CONNREQ has the provider's name, and the API version that was asked for.
    strength: should
    source: fi_eq(3)
    heading: Connection Notification
    basis: inferred
    note: >-
      The page has it hold the requested endpoint's attributes, of which fi_fabric(3) lists these
      two. Without the name, fi_fabric() cannot open it.

  OFI-EQ-40:
    text: A read gives no more connection data than its buffer has room for.
    strength: must
    source: fi_eq(3)
    heading: Connection Notification

  OFI-EQ-41:
    text: fi_eq_strerror returns a string for an entry's error, and keeps inside its buffer.
    strength: must
    source: fi_eq(3)
    heading: ARGUMENTS, buf and len; RETURN VALUES, fi_eq_strerror

  OFI-EQ-42:
    text: A blocked fi_eq_sread returns when an event or an error comes.
    strength: must
    source: fi_eq(3)
    heading: fi_eq_sread

  OFI-EQ-43:
    text: Once an endpoint is closed, no event names it.
    strength: should
    basis: inferred
    source: fi_eq(3)
    heading: EVENT FIELDS, fid
    note: The page lets the reader of an event follow its fid, which the close has released.

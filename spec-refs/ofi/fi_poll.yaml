# Blocking on wait objects.
format: 1
api: ofi

rules:
  OFI-POLL-90:
    text: >-
      Once fi_trywait has succeeded, a caller may block on the descriptor: it is signalled when
      there is something to read or to progress.
    strength: must
    source: fi_poll(3)
    heading: fi_trywait
    note: Where blocking could hang the caller, the page has the call return -FI_EAGAIN.

  OFI-POLL-91:
    text: When all has been read and nothing is under way, a caller gets to block on the descriptor.
    strength: should
    basis: inferred
    source: fi_poll(3)
    heading: fi_trywait
    note: >-
      The page's loop reads the queue and tries again. It spins for ever if fi_trywait never
      succeeds, or if the descriptor stays ready.

# Where completions go, what they say, and when there are none.
format: 1

claims:
  outbound-queue: A send, write or read completes on its own endpoint's transmit queue.
  receive-queue: A message completes on the receive queue of the endpoint that it was sent to.
  write-data-queue: >-
    A write's immediate data arrives on the receive queue of the endpoint that it addressed, whoever
    else shares the region.
  pool-completion-queue: A shared receive completes on the queue of the endpoint that took it.
  context-returned: A completion returns the context of its operation.
  endpoint-named: A completion names the endpoint of its operation.
  completion-kind: A successful completion says what kind of operation it stands for.
  receive-length: A receive's completion gives the length of the message.
  plain-rdma-silent: A plain write or read raises no completion at its target and uses no receive.
  queue-keeps-completions: A queue that is not read keeps its completions, and gives each out once.

  receives-match-in-order: Where sends arrive in order, they take an endpoint's receives in turn.
  arrival-order: Where order is declared, receives complete in the order of their sends.
  completion-order: Where order is declared, outbound operations complete in the order of posting.

  suppressed-silent: An operation that asks for no completion has none when it succeeds.
  signalled-completes: An operation that asks for a completion has one, among others that do not.
  suppressed-error-reported: An operation that asks for no completion has one when it fails.
  inject-silent: A successful inject call has no completion.
  error-queue: A failed operation completes on the queue where its success would have gone.
  oversize-fails-receive: A message that is longer than its receive fails that receive.
  receives-flushed: The end of a connection completes its posted receives, with an error.

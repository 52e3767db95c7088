# What holds for sends and receives.
format: 1

claims:
  message-whole: A message of any valid length arrives whole, in one receive.
  receive-tail-untouched: The part of a receive that its message does not fill stays as it was.
  empty-message: A send of no bytes uses up one receive, which completes with length 0.
  message-boundaries: Each message takes a receive of its own, however much room is left in another.
  empty-segment-skipped: A segment of no bytes adds nothing to a transfer, and does not end it.
  message-waits-for-receive: Where sends are retried, one that finds no receive is delivered later.
  oversize-stays-inside: A message that is longer than its receive changes nothing outside it.
  inject-copies: The source of an injected operation may change as soon as the call returns.
  source-reusable: The source of an operation may change as soon as it has completed.
  source-untouched: A transfer does not change its source.
  delivered-in-place: Once an operation was delivered, its bytes are in the target's memory.
  backlog-loses-nothing: Operations that were accepted, as many as the queues hold, all take place.

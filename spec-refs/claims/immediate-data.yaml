# What holds for the value that a write or a send can carry to its target's completion.
format: 1

claims:
  write-data-delivered: >-
    A write with immediate data raises one completion at its target, with the value.
  send-data-delivered: The receive that takes a send with immediate data completes with the value.
  data-only-when-sent: A completion shows immediate data only if its operation carried some.
  write-data-in-place: A write's bytes are in place when its immediate data is seen.
  message-in-place: A message's bytes are in place when its receive is seen to complete.
  write-data-kind: The target's completion says that it stands for a write, not for a message.
  write-data-length: The target's completion gives the length of the write.
  write-data-takes-receive: >-
    Where it is declared to, a write with immediate data uses up one receive.
  write-data-spares-receive: >-
    Otherwise it leaves every receive posted, and its completion has no context.
  write-data-spares-buffer: The receive that a write with immediate data uses up is not written to.
  empty-write-data: A write of no bytes still delivers its immediate data.
  empty-send-data: A send of no bytes still delivers its immediate data.
  write-data-order: >-
    Where order is declared, writes with immediate data complete at the target in order.
  data-waits-for-receive: Immediate data that finds no receive is delivered once one is posted.
  refused-write-data-silent: A refused write does not complete successfully at its target.

# Endpoints, and the queues that are bound to them.
format: 1
api: ofi

rules:
  OFI-13:
    text: A write with CQ data completes on the FI_RECV queue of the endpoint that it addressed.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_RECV
    claims: [write-data-queue]

  OFI-15:
    text: Outbound operations complete, in success or error, on their endpoint's FI_TRANSMIT queue.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_TRANSMIT
    claims: [outbound-queue, error-queue]

  OFI-16:
    text: >-
      Selective completion hides the successes that lack FI_COMPLETION, and never hides an error.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_SELECTIVE_COMPLETION
    claims: [suppressed-silent, signalled-completes, suppressed-error-reported]

  OFI-22:
    text: >-
      With FI_ORDER_STRICT, requests to one peer complete in the order of posting, and receives in
      the order of processing.
    strength: must
    source: fi_endpoint(3)
    heading: comp_order
    claims: [completion-order, arrival-order]

  OFI-23:
    text: Closing an endpoint drops its outstanding operations, with no completions.
    strength: must
    source: fi_endpoint(3)
    heading: fi_close

  OFI-EP-01:
    text: A received message completes on the FI_RECV queue of its endpoint.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_RECV
    claims: [receive-queue]

  OFI-EP-02:
    text: A receive from a shared context completes on the queue of the endpoint that used it.
    strength: must
    source: fi_endpoint(3)
    heading: SHARED CONTEXTS
    claims: [pool-completion-queue]

  OFI-EP-03:
    text: >-
      With FI_ORDER_STRICT and ordered writes, writes with CQ data complete at the target in order.
    strength: should
    basis: inferred
    source: fi_endpoint(3)
    heading: comp_order
    claims: [write-data-order]
    note: The page speaks of receive operations, which these resemble but need not be.

  OFI-EP-04:
    text: An endpoint that lacks a completion queue for its transfers cannot be enabled.
    strength: should
    source: fi_endpoint(3)
    heading: ERRORS, -FI_ENOCQ
    note: Only a should, since the page makes binding the caller's duty. Any error will do.

  OFI-EP-05:
    text: fi_connect and fi_accept enable an endpoint that is not enabled yet.
    strength: must
    source: fi_endpoint(3)
    heading: fi_enable

  OFI-EP-06:
    text: A second queue for the same direction is refused.
    strength: should
    basis: inferred
    source: fi_endpoint(3)
    heading: fi_ep_bind
    note: The page allows one queue for a direction, and names no error for a second.

  OFI-EP-07:
    text: A pending receive that is cancelled completes with FI_ECANCELED, within a bounded time.
    strength: must
    source: fi_endpoint(3)
    heading: fi_cancel

  OFI-EP-08:
    text: >-
      A cancel takes the operation with that context, and no other; its buffer receives nothing
      more.
    strength: must
    source: fi_endpoint(3)
    heading: fi_cancel

  OFI-EP-09:
    text: Cancelling an operation that has completed writes no entry.
    strength: must
    source: fi_endpoint(3)
    heading: fi_cancel

  OFI-EP-10:
    text: With FI_RECV, selective completion hides the receives that lack FI_COMPLETION.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_SELECTIVE_COMPLETION

  OFI-EP-11:
    text: FI_COMPLETION in op_flags makes the calls without flags complete on a selective endpoint.
    strength: must
    source: fi_endpoint(3)
    heading: OPERATION FLAGS, FI_COMPLETION

  OFI-EP-12:
    text: The flags of a call that takes flags replace the endpoint's op_flags.
    strength: must
    source: fi_endpoint(3)
    heading: OPERATION FLAGS

  OFI-EP-13:
    text: FI_INJECT in op_flags gives back the buffer of a call without flags at once.
    strength: must
    source: fi_endpoint(3)
    heading: OPERATION FLAGS, FI_INJECT

  OFI-EP-14:
    text: FI_DELIVERY_COMPLETE in op_flags is the level of the calls without flags.
    strength: must
    source: fi_endpoint(3)
    heading: OPERATION FLAGS, FI_DELIVERY_COMPLETE

  OFI-EP-15:
    text: FI_MULTI_RECV in op_flags makes fi_recv post a multi-receive buffer.
    strength: must
    source: fi_endpoint(3)
    heading: OPERATION FLAGS, FI_MULTI_RECV
    when: [multi-receives]

  OFI-EP-16:
    text: >-
      Where it is implemented, FI_GETOPSFLAG returns the default flags of the direction that it
      names.
    strength: must
    source: fi_endpoint(3)
    heading: fi_control, FI_GETOPSFLAG

  OFI-EP-17:
    text: FI_OPT_MIN_MULTI_RECV can be set and read back.
    strength: must
    source: fi_endpoint(3)
    heading: fi_getopt / fi_setopt
    when: [multi-receives]

  OFI-EP-18:
    text: FI_OPT_CM_DATA_SIZE is read only.
    strength: must
    source: fi_endpoint(3)
    heading: fi_getopt / fi_setopt

  OFI-EP-19:
    text: A counter that is bound with FI_SEND counts sends, tagged or not, and nothing else.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_SEND

  OFI-EP-20:
    text: >-
      A counter that is bound with FI_RECV counts received messages, tagged or not, and nothing
      else.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_RECV

  OFI-EP-21:
    text: >-
      A counter that is bound with FI_WRITE counts the endpoint's writes and base atomics, and
      nothing else.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_WRITE

  OFI-EP-22:
    text: >-
      A counter that is bound with FI_READ counts the endpoint's reads and fetching or comparing
      atomics, and nothing else.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_READ

  OFI-EP-23:
    text: >-
      With FI_RMA_EVENT, a counter that is bound with FI_REMOTE_WRITE counts the writes and base
      atomics that target the endpoint.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_REMOTE_WRITE
    when: [remote-counters]

  OFI-EP-24:
    text: >-
      With FI_RMA_EVENT, a counter that is bound with FI_REMOTE_READ counts the reads, and the
      atomics that fetch or compare, that target the endpoint.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_REMOTE_READ
    when: [remote-counters]

  OFI-EP-25:
    text: >-
      A counter counts for the endpoint that it is bound to, in addition to that endpoint's queue.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_bind

  OFI-EP-26:
    text: With FI_ORDER_SAS, sends are transmitted and processed in the order of posting.
    strength: must
    source: fi_endpoint(3)
    heading: msg_order, FI_ORDER_SAS
    when: [send-after-send]
    claims: [sends-in-order]

  OFI-EP-27:
    text: >-
      With write-after-write order, below max_order_waw_size, memory shows the second of two writes.
    strength: must
    source: fi_endpoint(3)
    heading: max_order_waw_size
    when: [write-after-write]
    claims: [writes-in-order]

  OFI-EP-28:
    text: With read-after-write order, below max_order_raw_size, a read sees an earlier write.
    strength: must
    source: fi_endpoint(3)
    heading: max_order_raw_size
    when: [read-after-write]
    claims: [read-sees-write]

  OFI-EP-29:
    text: >-
      With write-after-read order, below max_order_war_size, a read sees nothing of a later write.
    strength: must
    source: fi_endpoint(3)
    heading: max_order_war_size
    when: [write-after-read]
    claims: [read-misses-later-write]

  OFI-EP-30:
    text: >-
      With FI_ORDER_RAR, RAS, WAS or SAR, the headers of those operations are processed in order.
    strength: must
    source: fi_endpoint(3)
    heading: msg_order
    untestable: >-
      These order only headers, and the page promises no effect on memory or completions that would
      show it.

  OFI-EP-31:
    text: Every tag bit below the leading zeroes of mem_tag_format takes part in a match.
    strength: must
    source: fi_endpoint(3)
    heading: mem_tag_format

  OFI-EP-32:
    text: msg_prefix_size is 0 without FI_MSG_PREFIX, and a multiple of 8 with it.
    strength: must
    source: fi_endpoint(3)
    heading: msg_prefix_size

  OFI-EP-33:
    text: The capabilities of the transmit and receive contexts are a subset of the endpoint's.
    strength: must
    source: fi_endpoint(3)
    heading: caps

  OFI-EP-50:
    text: The buffers of a shared receive context can be used by any endpoint that is bound to it.
    strength: must
    source: fi_endpoint(3)
    heading: SHARED CONTEXTS
    claims: [pool-receive-works, pool-serves-all, pool-outlives-connection]

  OFI-EP-60:
    text: An operation that is cancelled still has its entry, as cancelled or as it has completed.
    strength: must
    source: fi_endpoint(3)
    heading: fi_cancel

  OFI-EP-61:
    text: Closing an endpoint releases all its resources.
    strength: must
    source: fi_endpoint(3)
    heading: fi_close
    note: The page asks for no state, so this holds before the endpoint is bound or enabled.

  OFI-EP-62:
    text: A change of FI_OPT_MIN_MULTI_RECV holds for the receives that are posted after it.
    strength: must
    source: fi_endpoint(3)
    heading: fi_getopt / fi_setopt
    before: "1.21"
    when: [multi-receives]
    note: From 1.21 the page allows fi_setopt only until the endpoint is enabled.

  OFI-EP-90:
    text: An operation through a shared transmit context completes on its own endpoint's queue.
    strength: must
    source: fi_endpoint(3)
    heading: SHARED CONTEXTS

  OFI-EP-51:
    text: >-
      With FI_NAMED_RX_CTX, a transfer goes to the receive context that its address names. Each
      context of a scalable endpoint reports to its own queue.
    strength: must
    source: fi_endpoint(3)
    heading: SCALABLE ENDPOINTS

  OFI-EP-52:
    text: >-
      The flags of fi_ep_alias are the defaults of what is posted through the alias, and of nothing
      else.
    strength: must
    source: fi_endpoint(3)
    heading: fi_ep_alias

  OFI-EP-41:
    text: Once an operation has failed because its peer has gone, the others with that peer end too.
    strength: should
    basis: inferred
    source: fi_endpoint(3)
    heading: fi_ep_bind, FI_SELECTIVE_COMPLETION; NOTES
    when: [connectionless]
    note: >-
      An operation that fails has an entry. The page sets no time, but here the provider has noticed
      that the peer has gone.

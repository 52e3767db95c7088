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
    source: fi_endpoint(3)
    heading: comp_order
    claims: [write-data-order]
    note: The page speaks of receive operations, which these need not be. Hence only a should.

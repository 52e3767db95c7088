# Connection management.
format: 1
api: ofi

rules:
  OFI-24:
    text: A shutdown raises FI_SHUTDOWN at the peer.
    strength: must
    source: fi_cm(3)
    heading: fi_shutdown
    claims: [peer-disconnect-reported]

  OFI-25:
    text: >-
      An accept raises FI_CONNECTED on both sides, and a reject an error entry at the connecting
      one.
    strength: must
    source: fi_cm(3)
    heading: fi_accept / fi_reject
    claims: [connect-works, reject-reported]

  OFI-26:
    text: Connection data that is too long for the protocol is cut short, with no error.
    strength: must
    source: fi_cm(3)
    heading: NOTES

  OFI-CM-01:
    text: A shutdown can cancel outstanding operations, with completions, or drop them in silence.
    strength: may
    source: fi_cm(3)
    heading: fi_shutdown
    claims: [receives-flushed]

  OFI-CM-02:
    text: For an enabled endpoint, fi_getname returns its address and the size of that.
    strength: must
    source: fi_cm(3)
    heading: fi_getname / fi_getpeer

  OFI-CM-03:
    text: >-
      With too small a buffer, fi_getname and fi_getpeer truncate, return -FI_ETOOSMALL and give the
      size that they need.
    strength: must
    source: fi_cm(3)
    heading: fi_getname / fi_getpeer

  OFI-CM-04:
    text: Once connected, fi_getpeer returns the address of the peer.
    strength: must
    source: fi_cm(3)
    heading: fi_getname / fi_getpeer

  OFI-CM-05:
    text: Completions that were written before a shutdown can still be read after it.
    strength: must
    source: fi_cm(3)
    heading: fi_shutdown
    claims: [completions-survive-disconnect]

  OFI-CM-06:
    text: >-
      Closing a connected endpoint raises FI_SHUTDOWN at a peer that can be reached, as long as
      something on the closing side is left to tell it.
    strength: must
    source: fi_cm(3)
    heading: fi_shutdown
    claims: [connected-endpoint-frees]
    note: Cases keep the closing process alive and making progress, so its provider is able to.

  OFI-CM-20:
    text: >-
      Connection data up to FI_OPT_CM_DATA_SIZE reaches the peer: in FI_CONNREQ, in FI_CONNECTED, or
      as the err_data of a reject.
    strength: must
    source: fi_cm(3)
    heading: NOTES
    claims: [connect-data-delivered, accept-data-delivered, reject-data-delivered]

  OFI-CM-21:
    text: A listening endpoint reports each connection request with FI_CONNREQ.
    strength: must
    source: fi_cm(3)
    heading: fi_listen
    claims: [listener-persists]

  OFI-CM-22:
    text: Receives can be posted to an endpoint before it is connected.
    strength: must
    source: fi_cm(3)
    heading: fi_accept / fi_reject
    claims: [early-receive-works]

  OFI-CM-90:
    text: After fi_setname, the endpoint has that address, and is reached by it.
    strength: must
    source: fi_cm(3)
    heading: fi_setname
    note: >-
      The call may refuse any address. Where an earlier endpoint had it, a peer that sends to it
      first removes it from its vector and inserts it anew.

  OFI-CM-91:
    text: An endpoint that could not be given an address can be closed, and harms no other.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_cm(3)
    heading: fi_setname
    note: The page has the call return an error, after which the caller still owns the endpoint.

  OFI-CM-92:
    text: >-
      A reliable message that was sent with success from an address is received, although another
      endpoint had that address before.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_cm(3)
    heading: fi_setname
    note: >-
      The endpoint has the address like any other. By fi_endpoint(3), FI_EP_RDM is reliable, so a
      message that is not delivered has to fail.

  OFI-CM-40:
    text: A connection request that fails is reported to the side that made it, by an error entry.
    strength: must
    source: fi_cm(3)
    heading: fi_accept / fi_reject
    note: >-
      Cases let it fail on a host that can be reached: nobody listens there, or the process that
      had the request has ended.

  OFI-CM-41:
    text: A request also fails once the endpoint that was made for it is closed without an accept.
    strength: should
    basis: inferred
    source: fi_cm(3)
    heading: fi_accept / fi_reject
    note: Nobody can answer it any more, so the other side would wait for ever.

  OFI-CM-42:
    text: An endpoint has the source address of the fi_info that it was made from.
    strength: must
    source: fi_cm(3)
    heading: fi_setname
    note: The provider may refuse the address.

# Pairs in which both sides keep to their own API. docs/findings*.md explain each.
format: 1
waivers:
  - impl: dat:cma-rxe
    peer: [verbs:rxe0, "ofi:verbs,domain=rxe0"]
    cases: [immediate-data/*, completion-routing/*]
    mismatch: yes
    intermittent: yes # a value that reads the same from both ends gets through
    reason: dapl sends immediate data in the host's byte order, the others in the network's.

  - impl: ofi:verbs
    peer: [verbs:rxe0, verbs:siw0, dat:cma-rxe, dat:cma-siw, ref]
    cases: [connection/connect-data, connection/accept-data, connection/reject-data]
    mismatch: yes
    reason: libfabric's verbs provider puts a length byte before private data.

  - impl: ofi:sockets,ep=msg
    peer: ofi:sockets,ep=msg
    cases: [data-path]
    mismatch: yes
    intermittent: yes # only between releases
    reason: The listeners of 1.17 and 2.6 each reject a capability that the other adds unasked.

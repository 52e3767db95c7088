format: 1
title: A side that only reads needs no incoming depth, and one that is only read no outgoing depth
about: >-
  An implementation that mixes up the two directions, on its way to the peer or back, fails here and
  nowhere else.
needs: [connected, not ofi]
vary:
  reading:
    connects: {reader: connector, source: acceptor, forth: 2, back: 0}
    accepts:  {reader: acceptor, source: connector, forth: 0, back: 2}
parties:
  acceptor:
    endpoints: {ep: {dat.max_rdma_read_in: $forth, dat.max_rdma_read_out: $back}}
    regions: {src: {size: 64, fill: pattern, access: [remote-read]}, dst: {size: 64}}
  connector:
    endpoints: {ep: {dat.max_rdma_read_in: $back, dat.max_rdma_read_out: $forth}}
    regions: {src: {size: 64, fill: pattern, access: [remote-read]}, dst: {size: 64}}
steps:
  - connector: {connect: ep, to: acceptor, verbs.responder_resources: $back,
                verbs.initiator_depth: $forth}
  - acceptor:  {accept: ep, verbs.responder_resources: $forth, verbs.initiator_depth: $back}
  - connector: {expect: event, is: established, by: either, rule: read-depth-served}
  - acceptor:  {expect: event, is: established, by: either, rule: read-depth-served}
  - acceptor:  {receive: greeting, to: dst(..1)}
  - connector: {send: hello, from: src(..1)}
  - acceptor:  {control: completion, of: greeting, rule: receive-works}
  - $reader:   {read: get, from: $source.src, to: dst}
  - $reader:   {expect: completion, of: get, by: either, rule: read-depth-served}
  - $reader:   {expect: memory, at: dst, equals: $source.src, by: either, rule: read-depth-served}
catches: [read-depths-swapped, established-lost-with-odd-depths]

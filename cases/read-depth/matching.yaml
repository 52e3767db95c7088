format: 1
title: Endpoints whose read depths match serve that many reads at once, in both directions
about: libfabric has no read depths to set.
needs: [connected, not ofi]
vary:
  reads: [1, 2, 4]
parties:
  acceptor:
    endpoints: {ep: {dat.max_rdma_read_in: $reads, dat.max_rdma_read_out: $reads}}
    regions:
      src: {size: $reads*64k, fill: pattern, access: [remote-read]}
      dst: {size: $reads*64k}
  connector:
    endpoints: {ep: {dat.max_rdma_read_in: $reads, dat.max_rdma_read_out: $reads}}
    regions:
      src: {size: $reads*64k, fill: pattern, access: [remote-read]}
      dst: {size: $reads*64k}
steps:
  - connector: {connect: ep, to: acceptor, verbs.responder_resources: $reads,
                verbs.initiator_depth: $reads}
  - acceptor:  {accept: ep, verbs.responder_resources: $reads, verbs.initiator_depth: $reads}
  - connector: {expect: event, is: established, by: either, rule: read-depth-served}
  - acceptor:  {expect: event, is: established, by: either, rule: read-depth-served}
  - repeat: $reads
    steps:
      - connector: {read: out, from: acceptor.src($i*64k..$i*64k+64k), to: dst($i*64k..$i*64k+64k)}
  - connector: {expect: completion, of: out, by: either, rule: read-depth-served}
  - connector: {expect: memory, at: dst, equals: acceptor.src, by: either, rule: read-depth-served}
  - repeat: $reads
    steps:
      - acceptor:  {read: back, from: connector.src($i*64k..$i*64k+64k),
                    to: dst($i*64k..$i*64k+64k)}
  - acceptor:  {expect: completion, of: back, by: either, rule: read-depth-served}
  - acceptor:  {expect: memory, at: dst, equals: connector.src, by: either, rule: read-depth-served}
catches: [fourth-read-is-short, read-shows-stale-error, established-lost-with-odd-depths]

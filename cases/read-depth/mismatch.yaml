format: 1
title: What becomes of a connection whose reader wants more depth than its peer has is recorded
needs: [dat]
parties:
  acceptor:
    endpoints: {ep: {dat.max_rdma_read_in: 1, dat.max_rdma_read_out: 1}}
  connector:
    endpoints: {ep: {dat.max_rdma_read_in: 1, dat.max_rdma_read_out: 4}}
steps:
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {accept: ep, may-fail: yes}
  - connector: {dat.query: ep, facts: {max_rdma_read_out: 4}, rule: read-depth-mismatch}

# What holds for RDMA reads and writes, beyond their alignment.
format: 1

claims:
  empty-rdma: A read or write of no bytes completes and changes nothing.
  wrong-key-refused: A remote operation with a key that no region has ends in an error.
  wrong-key-harmless: A remote operation with a key that no region has neither reads nor writes.
  key-selects-region: Among many regions, an operation reaches the one whose key it bears.
  least-rights-suffice: A region needs no right but the one for the operation that uses it.
  foreign-key-refused: A key is of no use through an endpoint of another zone.

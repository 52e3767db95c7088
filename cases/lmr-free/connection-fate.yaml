format: 1
title: Use of a dead key ends the connection, where the API says so
about: DAT demands the break. libfabric's pages contradict each other, so there it is recorded.
needs: [connected, not target.endpoint-frees-first]
vary:
  access:
    write: {op: write, from: local, to: target.remote}
    read:  {op: read, from: target.remote, to: local}
parties:
  target:    {regions: {remote: {size: page, access: [remote-read, remote-write]}}}
  initiator: {regions: {local: {size: page}}}
connect: [[initiator, target]]
steps:
  - initiator: {$op: first, from: $from, to: $to, until: delivered}
  - target:    {free: remote}
  - initiator: {control: connection, is: alive, rule: free-works}
  - initiator: {$op: second, from: $from, to: $to, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: connection, is: ended, rule: dead-key-ends-connection}
  - initiator: {expect: connection, is: ended, rule: dead-key-ends-connection, by: target}
catches: [broken-connection-unreported, failures-reported-as-success]

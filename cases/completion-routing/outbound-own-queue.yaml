format: 1
title: A send, a write and a read complete on the transmit queue of the endpoint that posted them
needs: [zone-regions]
vary:
  via: [one, two]
  len: [8, 256KiB]
parties:
  initiator:
    endpoints: [one, two]
    regions: {local: {size: $len, fill: pattern}}
  target:
    endpoints: [one, two]
    regions: {remote: {size: $len, access: [remote-read, remote-write]}, box: {size: $len}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - target:    {receive: inbox, endpoint: $via, to: box}
  - initiator: {send: message, endpoint: $via, from: local}
  - initiator: {expect: completion, of: message, queue: $via-tx, rule: outbound-queue}
  - initiator: {write: put, endpoint: $via, from: local, to: target.remote}
  - initiator: {expect: completion, of: put, queue: $via-tx, rule: outbound-queue}
  - initiator: {read: get, endpoint: $via, from: target.remote, to: local}
  - initiator: {expect: completion, of: get, queue: $via-tx, rule: outbound-queue}
  - initiator: {expect: completion, of: get, endpoint: $via, rule: endpoint-named, if: not ofi}
  - initiator: {expect: nothing, rule: outbound-queue}
catches: [read-to-receive-queue, outbound-to-first-endpoint, completion-names-no-endpoint,
          send-completes-twice]

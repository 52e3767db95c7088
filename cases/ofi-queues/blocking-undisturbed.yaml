format: 1
title: A blocking read waits out its timeout while transfers that it does not report go on
about: >-
  They wake the provider, which then has to sleep again for the rest of the time. The timeout is
  60 ms, and a read that returns within 40 is early by more than any clock's grain.
needs: [ofi, queue-waits]
parties:
  owner:
    queues: {tx: {ofi.wait: unspec}, rx: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {data: {size: 1MiB, access: [remote-read, remote-write]}}
  peer: {regions: {data: {size: 1MiB, access: [remote-write]}}}
connect: [[owner, peer]]
steps:
  - peer:  {write: hello, from: data(..8), to: owner.data(..8), until: completed}
  - owner: {write: answer, from: data(..8), to: peer.data(..8), until: completed}
  - owner: {hold: events}
  - owner: {hold: tx}
  - owner: {hold: rx}
  - peer:  {write: put, from: data, to: owner.data}
  - owner: {write: own, from: data, to: peer.data}
  - owner: {ofi.cq_read: rx, call: fi_cq_sread, timeout: 60, status: error,
            facts: {elapsed_ms: {at-least: 40}}, rule: OFI-CQ-39}
  - owner: {release: events}
  - owner: {release: tx}
  - owner: {release: rx}
catches: [sread-does-not-wait]

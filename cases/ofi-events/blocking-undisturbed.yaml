format: 1
title: A blocking read of events waits out its timeout while transfers go on
about: A read that returns within 40 ms of its 60 is early by more than any clock's grain.
needs: [ofi, connected]
parties:
  owner: {regions: {data: {size: 1MiB, access: [remote-write]}}}
  peer:  {regions: {data: {size: 1MiB, access: [remote-write]}}}
connect: [[peer, owner]]
steps:
  - peer:  {write: hello, from: data(..8), to: owner.data(..8), until: delivered}
  - owner: {hold: events}
  - owner: {hold: tx}
  - owner: {hold: rx}
  - peer:  {write: put, from: data, to: owner.data}
  - owner: {ofi.eq_read: connections, timeout: 60, status: FI_EAGAIN,
            facts: {elapsed_ms: {at-least: 40}}, rule: OFI-EQ-08, blocks: yes}
  - owner: {release: events}
  - owner: {release: tx}
  - owner: {release: rx}
catches: [event-sread-reports-timeout]

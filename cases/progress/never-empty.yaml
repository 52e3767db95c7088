format: 1
title: A peer's write lands while the target's queue is read, though that never runs empty
about: The target posts a write of its own before each read, and has one entry in hand.
needs: [ofi, manual-progress, reliable]
parties:
  owner:
    queues: {cq: {depth: 256}}
    endpoints: {ep: {transmit: cq, receive: cq, depth: 128}}
    regions: {src: {size: 8}, dst: {size: 8, access: [remote-write]}}
  peer: {regions: {src: {size: 8, fill: pattern}, dst: {size: 8, access: [remote-write]}}}
connect: [[owner, peer]]
steps:
  - peer:  {write: hello, from: src, to: owner.dst, until: delivered}
  - owner: {fill: dst, with: 0xEE}
  - owner: {write: answer, from: src, to: peer.dst, until: completed}
  - owner: {hold: events}
  - owner: {hold: cq}
  - owner: {write: ahead, from: src, to: peer.dst, within: 20}
  - peer:  {write: it, from: src, to: owner.dst}
  - peer:  {ofi.await_briefly: it, within: 100, may-fail: yes}
  - peer:  {drain: 8}
  - repeat: 40
    steps:
      - owner: {write: own, from: src, to: peer.dst, within: 20}
      - owner: {ofi.cq_read: cq, status: [success, again]}
  - owner: {expect: memory, at: dst, equals: peer.src, rule: OFI-DOMAIN-40}
  - owner: {release: events}
  - owner: {release: cq}
catches: [write-skips-last-byte]

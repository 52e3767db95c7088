format: 1
title: Closing an endpoint drops its receives without a completion
about: Where regions must be freed before their endpoint, the receives have no buffers.
needs: [ofi]
parties:
  owner: {regions: {dst: {size: 16, if: not regions-free-first}}}
  peer: {}
connect: [[owner, peer]]
steps:
  - if: not owner.regions-free-first
    steps:
      - owner: {receive: one, to: dst(..8), may-fail: yes}
      - owner: {receive: two, to: dst(8..), may-fail: yes}
  - if: owner.regions-free-first
    steps:
      - owner: {receive: one, to: [], may-fail: yes}
      - owner: {receive: two, to: [], may-fail: yes}
  - owner: {free: ep}
  - owner: {expect: nothing, of: one, rule: OFI-23}
  - owner: {expect: nothing, of: two, rule: OFI-23}
catches: [close-flushes-receives]

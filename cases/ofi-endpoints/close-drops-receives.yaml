format: 1
title: Closing an endpoint drops its receives without a completion
needs: [ofi]
parties:
  owner: {regions: {dst: {size: 16}}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {receive: one, to: dst(..8), may-fail: yes}
  - owner: {receive: two, to: dst(8..), may-fail: yes}
  - owner: {free: ep}
  - owner: {expect: nothing, of: one, rule: OFI-23}
  - owner: {expect: nothing, of: two, rule: OFI-23}
catches: [close-flushes-receives]

format: 1
title: FI_COMPLETION as a default serves every call that takes no flags
needs: [ofi, default-completion, reliable, $calls]
vary:
  calls: [rdma-read, send-data, tagged]
parties:
  owner:
    endpoints: {ep: {selective: yes, ofi.transmit-flags: FI_COMPLETION}}
    regions: {near: {size: 8}}
  other: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - if: $calls = rdma-read
    steps:
      - owner: {write: a, from: near, to: other.far}
      - owner: {write: b, from: near, to: other.far, form: vector}
      - owner: {read: c, from: other.far, to: near}
      - owner: {read: d, from: other.far, to: near, form: vector}
      - owner: {expect: completion, of: c, rule: OFI-EP-11}
      - owner: {expect: completion, of: d, rule: OFI-EP-11}
  - if: $calls = send-data
    steps:
      - {repeat: 2, steps: [{other: {receive: inbox, to: far}}]}
      - owner: {send: a, from: near, data: 1}
      - owner: {write: b, from: near, to: other.far, data: 2}
      - {repeat: 2, steps: [{other: {control: completion, rule: receive-works}}]}
  - if: $calls = tagged
    steps:
      - {repeat: 3, steps: [{other: {receive: inbox, to: far, ofi.tag: 1}}]}
      - owner: {send: a, from: near, ofi.tag: 1}
      - owner: {send: b, from: near, form: vector, ofi.tag: 1}
      - owner: {send: c, from: near, data: 1, ofi.tag: 1}
      - owner: {expect: completion, of: c, rule: OFI-EP-11}
  - owner: {expect: completion, of: a, rule: OFI-EP-11}
  - owner: {expect: completion, of: b, rule: OFI-EP-11}
catches: [vector-write-ignores-defaults, write-shows-stale-error, read-shows-stale-error,
          send-shows-stale-error]

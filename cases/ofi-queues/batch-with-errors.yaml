format: 1
title: A read of several entries passes off no error as a success, and loses nothing behind one
needs: [ofi, cancel, reliable]
parties:
  owner: {regions: {dst: {size: 16}, spare: {size: 8}}}
  other: {regions: {src: {size: 8, fill: pattern}}}
connect: [[other, owner]]
steps:
  - owner: {hold: rx}
  - owner: {receive: before, to: dst(..8)}
  - other: {send: one, from: src}
  - owner: {ofi.await_memory: dst(..8)}
  - repeat: 2
    steps:
      - owner: {receive: doomed-$i, to: spare}
      - owner: {ofi.cancel: doomed-$i}
  - owner: {receive: after, to: dst(8..)}
  - other: {send: two, from: src}
  - owner: {ofi.await_memory: dst(8..)}
  - owner: {ofi.cq_read: rx, count: 4, total: 4, status: FI_EAVAIL, rule: OFI-CQ-16}
  - owner: {release: rx}
  - owner: {expect: completion, of: before, rule: OFI-CQ-12}
  - owner: {expect: completion, of: doomed-0, status: error, rule: OFI-CQ-16}
  - owner: {expect: completion, of: doomed-1, status: error, rule: OFI-CQ-18}
  - owner: {expect: completion, of: after, rule: OFI-CQ-18}
catches: [readerr-takes-two, error-entry-unannounced, receive-shows-stale-error]

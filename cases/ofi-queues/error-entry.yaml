format: 1
title: An error entry blocks the queue until fi_cq_readerr has taken it, once
needs: [ofi, cancel]
parties:
  owner: {regions: {dst: {size: 16}}}
  peer:  {regions: {src: {size: 8}}}
connect: [[owner, peer]]
steps:
  - owner: {hold: rx}
  - owner: {receive: doomed, to: dst(..8)}
  - owner: {ofi.cancel: doomed}
  - owner: {ofi.cq_read: rx, total: 1, status: FI_EAVAIL, rule: OFI-18, stop: yes}
  - owner: {ofi.cq_read: rx, count: 4, status: FI_EAVAIL, rule: OFI-CQ-16}
  - owner: {ofi.cq_readerr: rx, facts: {count: 1}, rule: OFI-18}
  - owner: {ofi.cq_readerr: rx, status: FI_EAGAIN, rule: OFI-CQ-18}
  - owner: {receive: inbox, to: dst(8..)}
  - peer:  {send: message, from: src}
  - owner: {release: rx}
  - owner: {expect: completion, of: doomed, status: error, facts: {err: {at-least: 1}},
            rule: OFI-CQ-19}
  - owner: {expect: completion, of: inbox, rule: OFI-CQ-18}
catches: [error-code-negative, readerr-returns-zero, empty-readerr-returns-zero,
          error-entry-unannounced, receive-shows-stale-error]

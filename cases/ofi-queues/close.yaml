format: 1
title: A queue cannot be closed before its endpoint, and can be after it, with entries in it
needs: [ofi, zone-regions]
vary:
  queue: [tx, rx]
parties:
  owner: {regions: {data: {size: 8}}}
  peer:  {regions: {data: {size: 8}}}
connect: [[owner, peer]]
steps:
  - owner: {free: $queue, status: FI_EBUSY, rule: OFI-CQ-14, stop: yes, survives: yes}
  - peer:  {receive: inbox, to: data}
  - owner: {send: message, from: data}
  - owner: {expect: completion, of: message, rule: OFI-CQ-14}
  - owner: {hold: tx}
  - peer:  {receive: again, to: data}
  - owner: {send: unread, from: data, may-fail: yes}
  - peer:  {await: again}
  - owner: {free: ep}
  - owner: {free: $queue, status: success, rule: OFI-CQ-15}
catches: [busy-close-reports-other-error, queue-free-reports-busy, send-shows-stale-error]

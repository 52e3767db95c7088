format: 1
title: A counter cannot be closed before its endpoint, and can be after it
needs: [ofi, counters]
parties:
  owner: {endpoints: {ep: {ofi.counters: send}}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cntr_close: ep, of: send, status: FI_EBUSY, rule: OFI-CNTR-13, stop: yes}
  - owner: {free: ep}
  - owner: {ofi.cntr_close: ep, of: send, status: success, rule: OFI-CNTR-14}
catches: [busy-close-reports-other-error]

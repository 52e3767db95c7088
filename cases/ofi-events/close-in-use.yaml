format: 1
title: An event queue cannot be closed while an endpoint is bound to it
needs: [ofi, connected]
parties: {owner: {}, peer: {}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.eq_close: connections, status: FI_EBUSY, rule: OFI-EQ-09, stop: yes, survives: yes}
catches: [busy-close-reports-other-error]

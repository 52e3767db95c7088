format: 1
title: A vector cannot be closed while an endpoint is bound to it
needs: [ofi, connectionless]
parties: {owner: {}}
steps:
  - owner: {ofi.av_close: zone, status: FI_EBUSY, rule: OFI-AV-22, stop: yes}
catches: [busy-close-reports-other-error]

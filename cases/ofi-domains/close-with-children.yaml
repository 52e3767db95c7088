format: 1
title: A queue or an address vector keeps its domain open
needs: [ofi]
vary:
  child: [queue, vector]
parties: {owner: {}}
steps:
  - owner: {ofi.av_open: own, if: [connectionless, $child = vector]}
  - owner: {free: ep}
  - owner: {ofi.av_close: zone, if: connectionless}
  - if: [connectionless, $child = vector]
    steps: [{owner: {free: tx}}, {owner: {free: rx}}]
  - owner: {ofi.domain_close: zone, status: FI_EBUSY, rule: OFI-DOMAIN-09, stop: yes, survives: yes}
catches: [busy-close-reports-other-error]

format: 1
title: One call removes several addresses, and each of their indexes is used again
needs: [ofi, address-tables]
parties: {owner: {endpoints: [a, b, c, d, e, f]}}
steps:
  - owner: {ofi.av_open: own, type: table}
  - owner: {ofi.av_insert: own, of: [a, b, c, d]}
  - owner: {ofi.av_remove: own, of: [a, c], status: success, rule: OFI-AV-16}
  - owner: {ofi.av_lookup: own, of: b, facts: {same: 1}, rule: OFI-AV-16}
  - owner: {ofi.av_lookup: own, of: d, facts: {same: 1}, rule: OFI-AV-16}
  - owner: {ofi.av_insert: own, of: [e, f], facts: {addresses: "at:0,2"}, rule: OFI-AV-04}
catches: [remove-takes-first-only, lookup-garbles-address, remove-reports-failure]

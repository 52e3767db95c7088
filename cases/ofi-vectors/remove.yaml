format: 1
title: A removal leaves the other addresses, and its index is used again
needs: [ofi, address-tables]
parties: {owner: {endpoints: [a, b, c, d, e]}}
steps:
  - owner: {ofi.av_open: own, type: table}
  - owner: {ofi.av_insert: own, of: [a, b, c, d]}
  - owner: {ofi.av_remove: own, of: a, status: success, rule: OFI-AV-16}
  - owner: {ofi.av_remove: own, of: c, status: success, rule: OFI-AV-16}
  - owner: {ofi.av_lookup: own, of: b, facts: {same: 1}, rule: OFI-AV-16}
  - owner: {ofi.av_lookup: own, of: d, facts: {same: 1}, rule: OFI-AV-16}
  - owner: {ofi.av_insert: own, of: e, facts: {addresses: "at:0"}, rule: OFI-AV-04}
  - owner: {ofi.av_insert: own, of: a, facts: {count: 1}, rule: OFI-AV-18}
  - owner: {ofi.av_lookup: own, of: a, facts: {same: 1}, rule: OFI-AV-18}
  - if: api_version >= 2.5
    steps:
      - owner: {ofi.av_lookup: own, of: b, at: 100000, status: FI_EINVAL, rule: OFI-AV-15}
      - owner: {ofi.av_remove: own, of: b, at: 100000, status: FI_EINVAL, rule: OFI-AV-17}
catches: [remove-does-nothing, lookup-garbles-address, remove-reports-failure,
          insert-counts-one-more]

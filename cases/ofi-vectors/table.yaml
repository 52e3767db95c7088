format: 1
title: A table numbers its addresses from 0, across calls, and gives each back
needs: [ofi, address-tables]
parties: {owner: {endpoints: [a, b, c, d]}}
steps:
  - owner: {ofi.av_open: own, type: table}
  - owner: {ofi.av_insert: own, of: a, facts: {count: 1}, rule: OFI-AV-01}
  - owner: {ofi.av_insert: own, of: [b, c], facts: {count: 2}, rule: OFI-AV-01}
  - owner: {ofi.av_insert: own, of: d, facts: {addresses: "at:3"}, rule: OFI-AV-03}
  - owner: {ofi.av_lookup: own, of: a, at: 0, facts: {same: 1}, rule: OFI-AV-03}
  - owner: {ofi.av_lookup: own, of: c, at: 2, facts: {same: 1}, rule: OFI-AV-03}
  - owner: {ofi.av_close: own, status: success, rule: OFI-AV-23}
catches: [insert-returns-one, lookup-garbles-address, insert-numbers-from-one,
          insert-counts-one-more]

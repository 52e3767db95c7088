format: 1
title: An insertion may be empty, deferred, or without an array of results
needs: [ofi, address-tables]
parties: {owner: {endpoints: [a, b, c]}}
steps:
  - owner: {ofi.av_open: own, type: table}
  - owner: {ofi.av_insert: own, facts: {count: 0}, rule: OFI-AV-07}
  - owner: {ofi.av_insert: own, of: a, no-results: yes, facts: {count: 1}, rule: OFI-AV-05}
  - owner: {ofi.av_insert: own, of: b, more: yes, status: success, rule: OFI-AV-08}
  - owner: {ofi.av_insert: own, of: c, facts: {addresses: "at:2"}, rule: OFI-AV-08}
  - owner: {ofi.av_lookup: own, of: a, at: 0, facts: {same: 1}, rule: OFI-AV-05}
  - owner: {ofi.av_lookup: own, of: b, at: 1, facts: {same: 1}, rule: OFI-AV-08}
catches: [insert-returns-one, lookup-garbles-address, insert-numbers-from-one,
          insert-counts-one-more, insert-refuses-more]

format: 1
title: A lookup returns the address that was inserted, and keeps inside its buffer
needs: [ofi, connectionless]
parties: {owner: {endpoints: [a, b, c, d]}}
steps:
  - owner: {ofi.av_open: own}
  - owner: {ofi.av_insert: own, of: [a, b, c], facts: {count: 3, distinct: 1}, rule: OFI-AV-02}
  - owner: {ofi.av_lookup: own, of: c, facts: {same: 1}, rule: OFI-AV-13}
  - owner: {ofi.av_lookup: own, of: a, facts: {same: 1}, rule: OFI-AV-13}
  - owner: {ofi.av_lookup: own, of: b, size: 2, status: [success, FI_ETOOSMALL],
            facts: {overrun: 0, size: {at-least: 3}}, rule: OFI-AV-14}
  - owner: {ofi.av_lookup: own, of: b, size: 1024, facts: {size: {at-most: 1023}}, rule: OFI-AV-24}
  - if: string-addresses
    steps:
      - owner: {ofi.av_insert: own, of: d, as-documented: yes, facts: {count: 1}, rule: OFI-AV-10,
                stop: yes}
      - owner: {ofi.av_lookup: own, of: d, facts: {same: 1}, rule: OFI-AV-10}
catches: [lookup-size-not-updated, lookup-size-never-shrinks, lookup-garbles-address,
          insert-counts-one-more]

format: 1
title: A query gives back what an LMR was made with
vary:
  mask: [all, each]
parties:
  owner:
    zones: [other]
    regions:
      readable: {size: page+1, offset: 3, access: [remote-read, no-local-write], zone: other}
      writable: {size: 7, access: [remote-write]}
steps:
  - owner: {dat.query: readable, mask: $mask, rule: LMR-12,
            facts: {ia_handle: ia, pz_handle: other, mem_type: virtual, length: page+1,
                    mem_priv: local-read remote-read}}
  - owner: {dat.query: readable, mask: $mask, rule: LMR-12,
            facts: {same_address: yes, same_contexts: yes, same_extent: yes}}
  - owner: {dat.query: writable, mask: $mask, rule: LMR-12,
            facts: {pz_handle: zone, length: 7, mem_priv: local-read local-write remote-write}}
catches: [query-gives-wrong-context, region-query-adds-rights]

format: 1
title: A fast registration needs an invalid LMR with room, in the zone of a connected endpoint
needs: [owner.fast-registration]
parties:
  owner:
    zones: [other]
    endpoints: [ep, idle]
    regions: {pool: {size: 3*page}}
  peer: {}
connect: [[owner.ep, peer]]
steps:
  - owner: {dat.lmr_allocate: lmr, pz: zone, max_pages: 2}
  - owner: {dat.lmr_allocate: foreign, pz: other, max_pages: 2}
  - owner: {dat.fast_register: lmr, ep: ep, memory: pool(page-1..2*page+1), as: long,
            status: DAT_INVALID_PARAMETER, rule: PAGES-13}
  - owner: {dat.fast_register: foreign, ep: ep, memory: pool(..page), as: astray,
            status: DAT_PROTECTION_VIOLATION, rule: PAGES-15}
  - owner: {dat.fast_register: lmr, ep: idle, memory: pool(..page), as: early,
            status: DAT_INVALID_STATE, rule: PAGES-18}
  - owner: {dat.invalidate: lmr, ep: ep, as: needless, status: DAT_INVALID_STATE, rule: PAGES-14}
  - owner: {dat.invalidate: pool, ep: ep, as: plain, status: DAT_INVALID_PARAMETER, rule: PAGES-14}
  - owner: {dat.fast_register: lmr, ep: ep, memory: pool(..2*page), as: good}
  - owner: {dat.fast_register: lmr, ep: ep, memory: pool(..page), as: twice,
            status: DAT_INVALID_STATE, rule: PAGES-14}
  - owner: {expect: completion, of: good, queue: ep-tx, facts: {operation: DAT_DTO_LMR_FMR},
            rule: PAGES-18}
catches: [invalidate-does-nothing, extended-operations-unnamed, page-list-refused,
          bad-parameter-misnamed]

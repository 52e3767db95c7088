format: 1
title: An allocated LMR can be fast-registered, used at once, invalidated and registered anew
needs: [target.fast-registration]
parties:
  target:
    regions:
      pool: {size: 4*page, fill: pattern, later: yes}
      first: {over: [pool(2*page..3*page), pool(..page)], layout: page-list, later: yes,
              dat.fast: lmr, dat.ep: ep}
      second: {over: [pool(3*page..), pool(page..2*page)], layout: page-list, later: yes,
               access: [remote-read], dat.fast: lmr, dat.ep: ep}
  initiator: {regions: {box: {size: 2*page}}}
connect: [[initiator, target]]
steps:
  - initiator: {receive: message, to: box}
  - target:    {dat.lmr_allocate: lmr, pz: zone, max_pages: 2}
  - target:    {register: first, rule: PAGES-12}
  - target:    {send: prompt, from: first}
  - target:    {expect: completion, of: prompt, rule: PAGES-17}
  - initiator: {await: message}
  - initiator: {expect: memory, at: box, equals: [target.pool(2*page..3*page), target.pool(..page)],
                by: target, rule: PAGES-17}
  - target:    {dat.invalidate: lmr, ep: ep, as: ending}
  - target:    {expect: completion, of: ending, queue: tx, rule: PAGES-18,
                facts: {operation: DAT_DTO_LMR_INVALIDATE}}
  - target:    {register: second, facts: {new_context: yes}, rule: PAGES-12}
  - target:    {settle: ep}
  - initiator: {read: get, from: target.second, to: box, until: completed}
  - initiator: {expect: memory, at: box, equals: [target.pool(3*page..), target.pool(page..2*page)],
                by: target, rule: PAGES-12}
  - target:    {dat.free: lmr}
catches: [page-list-sorted, extended-operations-unnamed, page-list-refused, send-shows-stale-error]

format: 1
title: The key of a fast registration is dead once it is invalidated, even if another follows
needs: [target.fast-registration]
vary:
  then: [nothing, registered]
parties:
  target:
    regions:
      dst: {size: page, later: yes}
      first: {over: [dst], layout: page-list, access: [remote-write], later: yes,
              dat.fast: lmr, dat.ep: ep}
      second: {over: [dst], layout: page-list, access: [remote-write], later: yes,
               dat.fast: lmr, dat.ep: ep}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {dat.lmr_allocate: lmr, pz: zone, max_pages: 1}
  - target:    {register: first}
  - target:    {settle: ep}
  - initiator: {write: live, from: src, to: target.first, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: PAGES-12}
  - target:    {fill: dst, with: 0xEE}
  - target:    {dat.invalidate: lmr, ep: ep, as: ending}
  - target:    {register: second, if: $then = registered}
  - target:    {settle: ep}
  - initiator: {write: dead, from: src, to: target.first, until: delivered}
  - initiator: {expect: refusal, of: dead, rule: PAGES-16}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: PAGES-16}
catches: [invalidate-does-nothing]

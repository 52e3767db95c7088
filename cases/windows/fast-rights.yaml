format: 1
title: A fast registration has only its own rights, whatever the one before it allowed
needs: [target.fast-registration]
vary:
  lost:
    write: {kept: remote-read, op: write, from: local, to: target.second}
    read:  {kept: remote-write, op: read, from: target.second, to: local}
parties:
  target:
    regions:
      memory: {size: page, fill: pattern, later: yes}
      first: {over: [memory], layout: page-list, access: [remote-read, remote-write], later: yes,
              dat.fast: lmr, dat.ep: ep}
      second: {over: [memory], layout: page-list, access: [$kept], later: yes,
               dat.fast: lmr, dat.ep: ep}
  initiator: {regions: {local: {size: page}, copy: {size: page}}}
connect: [[initiator, target]]
steps:
  - target:    {dat.lmr_allocate: lmr, pz: zone, max_pages: 1}
  - target:    {register: first}
  - target:    {settle: ep}
  - initiator: {read: allowed, from: target.first, to: copy, until: completed}
  - initiator: {control: memory, at: copy, equals: target.memory, rule: PAGES-12}
  - target:    {dat.invalidate: lmr, ep: ep, as: ending}
  - target:    {register: second}
  - target:    {settle: ep}
  - initiator: {$op: denied, from: $from, to: $to, until: delivered}
  - initiator: {expect: refusal, of: denied, rule: PAGES-12}
  - target:    {expect: memory, at: memory, equals: unchanged, rule: PAGES-12}
  - initiator: {expect: memory, at: local, equals: unchanged, by: target, rule: PAGES-12}
catches: [fast-registration-keeps-rights]

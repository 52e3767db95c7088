format: 1
title: What becomes of registrations about which the pages are silent is recorded
parties:
  owner:
    zones: [spare]
    regions: {memory: {size: page, later: yes}}
steps:
  - owner: {dat.lmr_create: empty, pz: zone, memory: memory(..0), may-fail: yes, undefined: yes,
            rule: LMR-11}
  - owner: {dat.lmr_create: lopsided, pz: zone, memory: memory, privileges: remote-write,
            may-fail: yes, rule: LMR-11}
  - owner: {dat.lmr_create: private, pz: zone, memory: memory, mem_type: shared, may-fail: yes,
            rule: LMR-08}

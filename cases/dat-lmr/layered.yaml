format: 1
title: An LMR over another has that one's memory, with its own zone and privileges
needs: [target.dat-layered-lmrs]
parties:
  target:
    zones: [other]
    regions:
      base: {size: 2*page, offset: 5, zone: other}
      layer: {over: base, access: [remote-write], later: yes,
              dat.mem_type: lmr, dat.parent: base, dat.length: 1}
  initiator: {regions: {src: {size: 2*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: layer, status: success, rule: LMR-06}
  - target:    {dat.query: layer, facts: {pz_handle: zone, mem_priv: {has: remote-write}},
                rule: LMR-12}
  - initiator: {write: put, from: src, to: target.layer, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, by: target, rule: LMR-06}
  - target:    {expect: memory, at: base, equals: initiator.src, rule: LMR-06}
  - target:    {free: layer}
  - target:    {free: base, status: success, rule: FREE-01}
catches: [registration-arguments-unchecked, region-free-reports-busy]

format: 1
title: Shared-memory LMRs whose cookies differ only in their last byte are different regions
about: The cookies begin with a zero byte, so that they are equal as strings.
needs: [target.dat-shared-lmrs]
parties:
  target:
    regions:
      one: {size: page, access: [remote-write], later: yes, dat.mem_type: shared, dat.shared_id: 1}
      two: {size: page, access: [remote-write], later: yes, dat.mem_type: shared, dat.shared_id: 2}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {remap: one, onto: shared}
  - target:    {remap: two, onto: shared}
  - target:    {register: one}
  - target:    {register: two, status: success, rule: LMR-07}
  - initiator: {write: put, from: src, to: target.two, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, by: target, rule: LMR-07}
  - target:    {expect: memory, at: two, equals: initiator.src, rule: LMR-07}
  - target:    {expect: memory, at: one, equals: unchanged, rule: LMR-07}
catches: [cookie-is-a-string, third-registration-refused, registration-clears-ends]

format: 1
title: A peer addresses a zero-based region by offset
needs: [target.verbs]
parties:
  target:
    regions:
      dst:
        size: 2*page
        access: [remote-write]
        verbs.access: [IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_REMOTE_WRITE, IBV_ACCESS_ZERO_BASED]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: w, from: src, to: target.dst(3..page+3), until: delivered}
  - initiator: {expect: outcome, of: w, status: success, by: target, rule: VERBS-MR-09}
  - target:    {expect: memory, at: dst(3..page+3), equals: initiator.src, rule: VERBS-MR-09}

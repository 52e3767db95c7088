format: 1
title: A commit-complete write that its target refuses does not succeed
parties:
  target:
    regions: {store: {size: page, later: yes, access: [remote-write], ofi.flags: FI_RMA_PMEM}}
  initiator: {regions: {src: {size: 64, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {remap: store, onto: file}
  - target:    {register: store}
  - initiator: {write: good, from: src, to: target.store(..64), level: commit, until: completed}
  - target:    {expect: memory, at: store(..64), equals: initiator.src, rule: delivered-in-place,
                by: either}
  - initiator: {write: bad, from: src, to: target.store(64..128), flip-key: 0x1, level: commit,
                until: completed}
  - initiator: {expect: refusal, of: bad, rule: wrong-key-refused}
catches: [commit-reported-early]

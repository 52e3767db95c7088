format: 1
title: Where nothing is retried, the fate of a write that finds no receive is recorded
needs: [target.data-consumes-receive, not retries-sends]
parties:
  target:    {regions: {dst: {size: page, access: [remote-write]}}}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, data: 1, until: delivered, may-fail: yes}
  - initiator: {observe: refusal, of: put, rule: data-waits-for-receive}
  - target:    {observe: memory, at: dst, equals: initiator.src}

format: 1
title: A case that connected endpoints skip
needs: [connectionless]
parties:
  target:    {regions: {dst: {size: 1, access: [remote-write]}}}
  initiator: {regions: {src: {size: 1, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-works}

format: 1
title: A region's key does not reach into the registered region that follows it
needs: [target.exact-bounds]
parties:
  target:
    regions:
      memory: {size: 2*page, later: yes}
      low:    {over: memory(..page), access: [remote-write]}
      high:   {over: memory(page..), access: [remote-write]}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: inside, from: src, to: target.high, until: delivered}
  - target:    {control: memory, at: high, equals: initiator.src, rule: write-works}
  - target:    {fill: memory, with: 0xEE}
  - initiator: {write: across, from: src, to: target.low(1..page+1), until: delivered}
  - initiator: {expect: refusal, of: across, rule: out-of-bounds-refused}
  - target:    {expect: memory, at: high, equals: 0xEE, rule: out-of-bounds-harmless}
catches: [region-one-byte-long]

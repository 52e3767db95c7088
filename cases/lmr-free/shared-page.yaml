format: 1
title: Of two regions that share a page, one can be freed and the other goes on working
needs: [not target.endpoint-frees-first]
vary:
  freed:
    lower: {gone: low, kept: high}
    upper: {gone: high, kept: low}
parties:
  target:
    regions:
      memory: {size: 200, later: yes}
      low:    {over: memory(..100), access: [remote-write]}
      high:   {over: memory(100..), access: [remote-write]}
  initiator: {regions: {src: {size: 100, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.$gone, until: delivered}
  - target:    {control: memory, at: $gone, equals: initiator.src, rule: write-works}
  - target:    {free: $gone}
  - initiator: {write: second, from: src, to: target.$kept, until: delivered}
  - initiator: {expect: outcome, of: second, status: success, rule: write-works, by: target}
  - target:    {expect: memory, at: $kept, equals: initiator.src, rule: write-works}
catches: [free-kills-same-page]

format: 1
title: Of two regions over the same memory, the one for reading gains no right from the other
parties:
  target:
    regions:
      open: {size: page, access: [remote-write]}
      shut: {over: open, access: [remote-read]}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: allowed, from: src, to: target.open, until: delivered}
  - target:    {control: memory, at: open, equals: initiator.src, rule: write-works}
  - target:    {fill: open, with: 0xEE}
  - initiator: {write: forbidden, from: src, to: target.shut, until: delivered}
  - initiator: {expect: refusal, of: forbidden, rule: no-right-refused}
  - target:    {expect: memory, at: open, equals: unchanged, rule: no-right-harmless}
catches: [overlap-shares-rights]

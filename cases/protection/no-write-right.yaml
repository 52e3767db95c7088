format: 1
title: A write to a region that may only be read is refused and changes nothing
vary:
  region: {readable: {access: [remote-read]}, local: {access: []}}
parties:
  target:    {regions: {dst: {size: 64, access: $access}, open: {size: 64, access: [remote-write]}}}
  initiator: {regions: {src: {size: 64, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src, to: target.open, until: delivered}
  - target:    {control: memory, at: open, equals: initiator.src, rule: write-works}
  - initiator: {write: bad, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: bad, rule: no-right-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: no-right-harmless}
catches: [read-right-grants-write]

format: 1
title: A refused attempt to free a zone leaves its connection and its regions working
parties:
  target:    {regions: {dst: {size: page, access: [remote-write]}}}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: before, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {free: zone, status: busy, rule: busy-zone-refused, survives: yes}
  - initiator: {fill: src, with: pattern}
  - initiator: {write: after, from: src, to: target.dst, until: delivered}
  - initiator: {expect: outcome, of: after, status: success, rule: busy-zone-refused, by: target}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: busy-zone-refused}
catches: [refused-zone-free-kills-regions, bad-state-to-free-misnamed]

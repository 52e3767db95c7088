format: 1
title: A key dies with its region in a zone that is not the first
needs: [not target.endpoint-frees-first]
parties:
  target:
    zones: [spare]
    queues: {out: {zone: spare}, in: {zone: spare}}
    endpoints: {ep: {zone: spare, transmit: out, receive: in}}
    regions: {dst: {size: page, zone: spare, access: [remote-write]}}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[target, initiator]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [second-zone-key-survives-free]

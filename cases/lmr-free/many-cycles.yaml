format: 1
title: After 300 registrations have come and gone, a new key works and dies like the first
about: The count passes 256, where a key's 8-bit generation wraps.
needs: [not target.endpoint-frees-first]
parties:
  target:    {regions: {dst: {size: page, access: [remote-write]}}}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: 300
    steps:
      - target: {free: dst}
      - target: {register: dst}
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [late-key-survives-free]

format: 1
title: Registering other memory does not bring a freed region back
about: >-
  The new region may get the old one's key, and may then take the write. So only the old buffer is
  judged.
needs: [not target.endpoint-frees-first]
parties:
  target:
    regions:
      old: {size: page, access: [remote-write]}
      new: {size: page, access: [remote-write], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.old, until: delivered}
  - target:    {control: memory, at: old, equals: initiator.src, rule: write-works}
  - target:    {fill: old, with: 0xEE}
  - target:    {free: old}
  - target:    {register: new}
  - initiator: {write: second, from: src, to: target.new, until: delivered}
  - target:    {expect: memory, at: new, equals: initiator.src, rule: write-works}
  - initiator: {write: third, from: src, to: target.old, until: delivered, may-fail: yes}
  - target:    {expect: memory, at: old, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free, later-write-skips-last-byte]

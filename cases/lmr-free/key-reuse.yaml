format: 1
title: A freed region's key can be given to new memory, and then reaches only that
needs: [not target.endpoint-frees-first]
addressing: offset
parties:
  target:
    regions:
      old: {size: page, key: 77, access: [remote-write]}
      new: {size: 2*page, key: 77, access: [remote-write], later: yes}
  initiator: {regions: {src: {size: 2*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src(..page), to: target.old, until: delivered}
  - target:    {control: memory, at: old, equals: initiator.src(..page), rule: write-works}
  - target:    {fill: old, with: 0xEE}
  - target:    {free: old}
  - target:    {register: new, status: success, rule: freed-key-reusable}
  - initiator: {write: second, from: src, to: target.new, until: delivered}
  - target:    {expect: memory, at: new, equals: initiator.src, rule: freed-key-reusable}
  - target:    {expect: memory, at: old, equals: unchanged, rule: dead-key-harmless}
catches: [freed-key-stays-taken, later-write-skips-last-byte]

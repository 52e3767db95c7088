format: 1
title: The key of a live region cannot be taken by another, and still reaches its own
addressing: offset
parties:
  target:
    regions:
      holder: {size: page, key: 77, access: [remote-write]}
      rival:  {size: page, key: 77, access: [remote-write], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: rival, status: key-in-use, rule: key-in-use-refused}
  - initiator: {write: put, from: src, to: target.holder, until: delivered}
  - target:    {expect: memory, at: holder, equals: initiator.src, rule: write-works}
  - target:    {expect: memory, at: rival, equals: unchanged, rule: key-in-use-refused}
catches: [duplicate-key-accepted, write-skips-last-byte]

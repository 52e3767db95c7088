format: 1
title: Memory that is registered again with a shorter length does not keep its old extent
about: A registration cache that hands back any region which covers the request gets this wrong.
needs: [not target.endpoint-frees-first, target.exact-bounds]
parties:
  target:
    regions:
      long:  {size: 2*page, access: [remote-write]}
      short: {over: long(..page), access: [remote-write], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {free: long}
  - target:    {register: short}
  - initiator: {write: inside, from: src, to: target.short, until: delivered}
  - target:    {control: memory, at: short, equals: initiator.src, rule: write-works}
  - initiator: {write: beyond, from: src(..8), to: target.short(page..page+8), until: delivered}
  - initiator: {expect: refusal, of: beyond, rule: out-of-bounds-refused}
  - target:    {expect: memory, at: long(page..), equals: unchanged, rule: out-of-bounds-harmless}
catches: [reregistration-keeps-length]

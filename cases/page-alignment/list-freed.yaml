format: 1
title: The key of a region made from a page list dies when the region is freed
parties:
  target:
    regions:
      pool: {size: 3*page, later: yes}
      list: {over: [pool(3*page-100..), pool(..100)], layout: page-list, access: [remote-write]}
  initiator: {regions: {src: {size: 200, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.list, until: delivered}
  - target:    {control: memory, at: pool(..100), equals: initiator.src(100..), rule: PAGES-06}
  - target:    {fill: pool, with: 0xEE}
  - target:    {free: list}
  - initiator: {write: second, from: src, to: target.list, until: delivered}
  - initiator: {expect: refusal, of: second, rule: PAGES-11}
  - target:    {expect: memory, at: pool, equals: unchanged, rule: PAGES-11}
catches: [key-survives-free]

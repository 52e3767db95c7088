format: 1
title: A region made from a page list ends at its first and last bytes, not at their pages
vary:
  layout: [page-list, page-offset]
  reach:
    byte-before: {at: -1}
    byte-past:   {at: 200}
parties:
  target:
    regions:
      pool: {size: 3*page, later: yes}
      list: {over: [pool(3*page-100..), pool(..100)], layout: $layout, access: [remote-write]}
  initiator: {regions: {src: {size: 200, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: inside, from: src, to: target.list, until: delivered}
  - target:    {control: memory, at: pool(..100), equals: initiator.src(100..), rule: PAGES-06}
  - initiator: {write: outside, from: src(..1), to: target.list($at..$at+1), until: delivered}
  - initiator: {expect: refusal, of: outside, rule: PAGES-07}
  - target:    {expect: memory, at: pool(100..3*page-100), equals: 0xEE, rule: PAGES-07}
catches: [page-list-fills-last-page]

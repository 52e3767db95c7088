format: 1
title: A page list of one entry may both start and end inside a page
vary:
  end: [101, page+100]
parties:
  target:
    regions:
      pool: {size: 2*page, later: yes}
      list: {over: [pool(100..$end)], layout: page-list, access: [remote-write], later: yes}
  initiator: {regions: {src: {size: $end-100, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: list, status: success, rule: PAGES-04}
  - initiator: {write: put, from: src, to: target.list, until: delivered}
  - target:    {expect: memory, at: pool(100..$end), equals: initiator.src, rule: PAGES-04}
  - target:    {expect: memory, at: pool(..100), equals: 0xEE, rule: PAGES-07}
  - target:    {expect: memory, at: pool($end..), equals: 0xEE, rule: PAGES-07}
catches: [page-list-refuses-partial-page, page-list-clears-slack, write-skips-last-byte]

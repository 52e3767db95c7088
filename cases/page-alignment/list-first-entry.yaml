format: 1
title: A page list's first entry may start inside a page, with whole pages after it
vary:
  offset: [0, 1, page-1]
parties:
  target:
    regions:
      pool: {size: 5*page, later: yes}
      list: {over: [pool($offset..page), pool(2*page..3*page), pool(4*page..)], layout: page-list,
             access: [remote-write], later: yes}
  initiator: {regions: {src: {size: 3*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: list, status: success, rule: PAGES-01}
  - initiator: {write: put, from: src($offset..), to: target.list, until: delivered}
  - target:    {expect: memory, at: pool($offset..page), equals: initiator.src($offset..page),
                rule: PAGES-01}
  - target:    {expect: memory, at: pool(2*page..3*page), equals: initiator.src(page..2*page),
                rule: PAGES-06}
  - target:    {expect: memory, at: pool(4*page..), equals: initiator.src(2*page..), rule: PAGES-06}
  - target:    {expect: memory, at: pool(..$offset), equals: 0xEE, rule: PAGES-07, if: $offset > 0}
  - target:    {expect: memory, at: pool(page..2*page), equals: 0xEE, rule: PAGES-07}
catches: [page-list-refuses-first-offset, page-list-contiguous, page-list-clears-slack,
          write-skips-first-byte]

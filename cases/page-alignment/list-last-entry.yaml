format: 1
title: A page list's last entry may end inside a page
vary:
  tail: [1, page-1, page+1]
parties:
  target:
    regions:
      pool: {size: 4*page, later: yes}
      list: {over: [pool(..page), pool(2*page..2*page+$tail)], layout: page-list,
             access: [remote-write], later: yes}
  initiator: {regions: {src: {size: page+$tail, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: list, status: success, rule: PAGES-04}
  - initiator: {write: put, from: src, to: target.list, until: delivered}
  - target:    {expect: memory, at: pool(..page), equals: initiator.src(..page), rule: PAGES-06}
  - target:    {expect: memory, at: pool(2*page..2*page+$tail), equals: initiator.src(page..),
                rule: PAGES-04}
  - target:    {expect: memory, at: pool(2*page+$tail..), equals: 0xEE, rule: PAGES-07}
catches: [page-list-refuses-partial-page, page-list-clears-slack, page-list-contiguous,
          write-skips-first-byte]

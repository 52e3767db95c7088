format: 1
title: A region of page addresses starts at its first-byte offset and ends after its length
vary:
  offset: [1, page/2, page-1]
parties:
  target:
    regions:
      pool: {size: 4*page, later: yes}
      list: {over: [pool(2*page+$offset..3*page), pool(..9)], layout: page-offset,
             access: [remote-write], later: yes}
  initiator: {regions: {src: {size: page+9, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: list, status: success, rule: PAGES-09}
  - initiator: {write: put, from: src($offset..), to: target.list, until: delivered}
  - target:    {expect: memory, at: pool(2*page+$offset..3*page),
                equals: initiator.src($offset..page), rule: PAGES-09}
  - target:    {expect: memory, at: pool(..9), equals: initiator.src(page..), rule: PAGES-10}
  - target:    {expect: memory, at: pool(9..2*page+$offset), equals: 0xEE, rule: PAGES-07}
  - target:    {expect: memory, at: pool(3*page..), equals: 0xEE, rule: PAGES-07}
catches: [page-list-contiguous, page-list-clears-slack, page-list-refused, write-skips-first-byte]

format: 1
title: A page list is refused if an entry but the last ends inside a page, or is empty
vary:
  entry:
    first:     {one: pool(..page-1), two: pool(2*page..3*page), rule: PAGES-03}
    middle:    {one: pool(..page), two: pool(2*page..3*page-1), rule: PAGES-03}
    continued: {one: pool(..100), two: pool(100..page), rule: PAGES-02}
    empty:     {one: pool(..page), two: pool(2*page..2*page), rule: PAGES-05}
parties:
  owner:
    regions:
      pool: {size: 5*page, later: yes}
      good: {over: [pool(..page), pool(2*page..3*page), pool(4*page..)], layout: page-list}
      bad:  {over: [$one, $two, pool(4*page..)], layout: page-list, later: yes}
steps:
  - owner: {register: bad, status: invalid, rule: $rule}
catches: [page-list-mends-entries]

format: 1
title: A list of page addresses is refused if one is misaligned, or if they are too few
vary:
  flaw:
    misaligned: {second: pool(2*page+8..3*page), rule: PAGES-08}
    too-few:    {second: pool(2*page..3*page+1), rule: PAGES-10}
parties:
  owner:
    regions:
      pool: {size: 4*page, later: yes}
      good: {over: [pool(100..page), pool(2*page..3*page)], layout: page-offset}
      bad:  {over: [pool(100..page), $second], layout: page-offset, later: yes}
steps:
  - owner: {register: bad, status: invalid, rule: $rule}
catches: [page-list-mends-entries]

format: 1
title: A page list is refused if a later entry starts inside a page
vary:
  entry:
    middle-by-one:  {second: pool(2*page+1..3*page), third: pool(4*page..)}
    middle-by-half: {second: pool(2*page+page/2..3*page), third: pool(4*page..)}
    last:           {second: pool(2*page..3*page), third: pool(4*page+8..)}
parties:
  owner:
    regions:
      pool: {size: 5*page, later: yes}
      good: {over: [pool(..page), pool(2*page..3*page), pool(4*page..)], layout: page-list}
      bad:  {over: [pool(..page), $second, $third], layout: page-list, later: yes}
steps:
  - owner: {register: bad, status: invalid, rule: PAGES-02}
catches: [page-list-mends-entries]

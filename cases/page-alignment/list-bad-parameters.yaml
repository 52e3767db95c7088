format: 1
title: A page list is refused if it is empty, its page size is no page size, or its iova is askew
vary:
  mistake:
    empty:      {count: 0, size: 0, shift: 0, rule: PAGES-21}
    small-page: {count: 1, size: page/2, shift: 0, rule: PAGES-19}
    odd-page:   {count: 1, size: 3*page, shift: 0, rule: PAGES-19}
    iova:       {count: 1, size: 0, shift: 1, rule: PAGES-20}
parties:
  owner:
    regions:
      pool: {size: page, later: yes}
      good: {over: [pool], layout: page-list, dat.page_size: page, dat.iova_shift: page}
      bad: {over: [pool], layout: page-list, later: yes,
            dat.count: $count, dat.page_size: $size, dat.iova_shift: $shift}
steps:
  - owner: {register: bad, status: invalid, rule: $rule}
catches: [page-list-ignores-page-size]

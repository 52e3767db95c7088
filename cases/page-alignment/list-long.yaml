format: 1
title: A list of hundreds of pages maps each of them, up to the declared limit or 3 MiB
about: A long list often takes a second level of tables.
needs: [dat, target.page-lists, max_list_pages >= 256]
vary:
  layout: [page-list, page-offset]
  list: {longest: {size: min(max_list_pages*page 3MiB)}}
parties:
  target:
    regions:
      pool: {size: $size, fill: pattern, later: yes}
      list: {over: [pool(3*page..), pool(..3*page)], layout: $layout, access: [remote-read],
             dat.each_page: yes}
  initiator: {regions: {dst: {size: $size}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.list, to: dst, until: completed}
  - initiator: {expect: memory, at: dst, equals: [target.pool(3*page..), target.pool(..3*page)],
                rule: PAGES-06, by: target}
catches: [page-list-wraps-at-512]

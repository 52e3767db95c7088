format: 1
title: A read follows a list of scattered pages in its order, from any byte to any other
vary:
  layout: [page-list, page-offset]
  part:
    all:   {from: 0, to: 2*page+20,
            bytes: [target.pool(5*page-10..), target.pool(..page), target.pool(3*page..4*page),
                    target.pool(page..page+10)]}
    seam:  {from: page+9, to: page+11,
            bytes: [target.pool(page-1..page), target.pool(3*page..3*page+1)]}
    third: {from: page+20, to: page+30, bytes: [target.pool(3*page+10..3*page+20)]}
parties:
  target:
    regions:
      pool: {size: 5*page, fill: pattern, later: yes}
      list: {over: [pool(5*page-10..), pool(..page), pool(3*page..4*page), pool(page..page+10)],
             layout: $layout, access: [remote-read]}
  initiator: {regions: {dst: {size: $to-$from}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.list($from..$to), to: dst, until: completed}
  - initiator: {expect: memory, at: dst, equals: $bytes, rule: PAGES-06, by: target}
catches: [page-list-contiguous, page-list-sorted]

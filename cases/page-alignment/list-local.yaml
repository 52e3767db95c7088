format: 1
title: A region made from a page list serves as the source of a send and as a receive's buffer
parties:
  owner:
    regions:
      pool: {size: 4*page, fill: pattern, later: yes}
      out:  {over: [pool(4*page-100..), pool(page..page+100)], layout: page-list}
      in:   {over: [pool(3*page-50..3*page), pool(..150)], layout: page-list}
  other: {regions: {src: {size: 200, fill: pattern}, dst: {size: 200}}}
connect: [[owner, other]]
steps:
  - other: {receive: there, to: dst}
  - owner: {receive: back, to: in}
  - owner: {send: outward, from: out, until: completed}
  - other: {await: there}
  - other: {expect: memory, at: dst, equals: [owner.pool(4*page-100..), owner.pool(page..page+100)],
            rule: PAGES-11, by: owner}
  - other: {send: inward, from: src, until: completed}
  - owner: {await: back}
  - owner: {expect: memory, at: pool(3*page-50..3*page), equals: other.src(..50), rule: PAGES-11}
  - owner: {expect: memory, at: pool(..150), equals: other.src(50..), rule: PAGES-11}
catches: [page-list-contiguous, receive-spoils-first-byte]

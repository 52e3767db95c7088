format: 1
title: A write into a region of several ranges follows their list, and skips the gaps
about: Only offsets are used, since a virtual address says nothing about the later ranges.
addressing: offset
vary:
  order:
    ascending:  {first: memory(1..101), second: memory(page+7..2*page+7)}
    descending: {first: memory(page+7..page+107), second: memory(1..page+1)}
parties:
  target:
    regions:
      memory: {size: 3*page, later: yes}
      joined: {over: [$first, $second], layout: vector, access: [remote-write]}
  initiator: {regions: {src: {size: page+100, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.joined, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, rule: vector-region-joins, by: target}
  - target: {expect: memory, at: $first, equals: initiator.src(..100), rule: vector-region-joins}
  - target: {expect: memory, at: $second, equals: initiator.src(100..), rule: vector-region-joins}
  - target: {expect: memory, at: memory(page+1..page+7), equals: 0xEE, rule: vector-region-joins}
catches: [vector-region-contiguous, write-skips-first-byte, write-shows-stale-error]

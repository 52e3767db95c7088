format: 1
title: A read from a region of several ranges can start in any of them, and cross the seam
about: Only offsets are used, since a virtual address says nothing about the later ranges.
addressing: offset
vary:
  part:
    first-range:  {from: 10, to: 20, bytes: [target.memory(11..21)]}
    second-range: {from: 110, to: 120, bytes: [target.memory(page+17..page+27)]}
    seam: {from: 99, to: 101, bytes: [target.memory(100..101), target.memory(page+7..page+8)]}
parties:
  target:
    regions:
      memory: {size: 2*page, fill: pattern, later: yes}
      joined: {over: [memory(1..101), memory(page+7..)], layout: vector, access: [remote-read]}
  initiator: {regions: {dst: {size: $to-$from}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.joined($from..$to), to: dst, until: completed}
  - initiator: {expect: outcome, of: get, status: success, rule: vector-region-joins, by: target}
  - initiator: {expect: memory, at: dst, equals: $bytes, rule: vector-region-joins, by: target}
catches: [vector-region-contiguous, read-shows-stale-error]

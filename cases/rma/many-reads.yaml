format: 1
title: Reads that are outstanding together each fetch their own bytes
parties:
  initiator: {regions: {dst: {size: 32*3000}}}
  target:    {regions: {src: {size: 32*3000, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - repeat: 32
    steps:
      - initiator: {read: get-$i, from: target.src(3000*$i..3000*$i+3000),
                    to: dst(3000*$i..3000*$i+3000)}
  - repeat: 32
    steps: [{initiator: {expect: completion, of: get-$i, rule: read-works, by: either}}]
  - initiator: {expect: memory, at: dst, equals: target.src, rule: read-works, by: either}
catches: [seventeenth-read-repeats, read-shows-stale-error]

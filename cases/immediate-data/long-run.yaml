format: 1
title: 300 writes in a row each deliver their own value, as the queues wrap around
parties:
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: 300
    steps:
      - target:    {receive: slot, to: box, if: data-consumes-receive}
      - initiator: {write: put, from: src, to: target.dst, data: 0x10000+$i, until: completed}
      - target:    {expect: completion, data: 0x10000+$i, rule: write-data-delivered, by: either,
                    convention: data-byte-order}
catches: [data-stale-after-wrap]

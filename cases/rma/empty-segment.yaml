format: 1
title: A write and a read pass over a segment of no bytes in the middle of their lists
about: Such a source has crashed a kernel's driver, so the write asks for an expendable machine.
needs: [$also, max_segments >= 3]
vary:
  kind:
    write: {op: write, also: expendable}
    read:  {op: read, also: rdma-read}
parties:
  initiator: {regions: {near: {size: 300, fill: pattern}}}
  target:    {regions: {far: {size: 300, fill: pattern, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - if: $op = write
    steps:
      - initiator: {write: put, from: [near(..10), near(10..10), near(10..)], to: target.far,
                    until: delivered}
      - target:    {expect: memory, at: far, equals: initiator.near, rule: empty-segment-skipped,
                    by: initiator}
  - if: $op = read
    steps:
      - initiator: {read: get, from: target.far, to: [near(..7), near(7..7), near(7..)],
                    until: completed}
      - initiator: {expect: memory, at: near, equals: target.far, rule: empty-segment-skipped}
catches: [empty-segment-ends-list]

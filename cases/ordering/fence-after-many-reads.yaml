format: 1
title: A fenced write, with or without immediate data, carries what the reads before it have fetched
about: Each round is a new chance for a write that ignores its fence to leave too early.
needs: [max_inject < page]
vary:
  data: [no, yes]
parties:
  initiator: {regions: {bulk: {size: 2MiB}, relay: {size: page}}}
  target:
    regions:
      far: {size: 2MiB, fill: pattern, access: [remote-read]}
      dst: {size: page, access: [remote-write]}
      box: {size: 8}
connect: [[initiator, target]]
steps:
  - repeat: 4
    steps:
      - initiator: {fill: relay, with: 0xEE}
      - target:    {receive: slot, to: box, if: [$data = yes, data-consumes-receive]}
      - initiator: {read: a, from: target.far(..8), to: relay(..8)}
      - initiator: {read: b, from: target.far, to: bulk}
      - initiator: {read: c, from: target.far, to: bulk}
      - initiator: {read: d, from: target.far(8..page), to: relay(8..)}
      - initiator: {write: put, from: relay, to: target.dst, fence: yes, until: delivered,
                    if: $data = no}
      - initiator: {write: put, from: relay, to: target.dst, fence: yes, until: delivered, data: 7,
                    if: $data = yes}
      - target:    {expect: memory, at: dst, equals: far(..page), rule: fence-waits-for-read,
                    by: initiator, stop: yes}
catches: [read-falls-behind]

format: 1
title: A fenced send or write carries what the read before it has fetched, every time
about: >-
  Without the fence this is a race that the read can win. So it is run 12 times, and the bytes that
  are passed on are the last of 4 MiB.
needs: [max_inject < 32KiB]
vary:
  by: [send, write]
parties:
  initiator: {regions: {relay: {size: 4MiB}}}
  target:
    regions:
      src: {size: 4MiB, fill: pattern, access: [remote-read]}
      dst: {size: 32KiB, access: [remote-write]}
connect: [[initiator, target]]
steps:
  - repeat: 12
    steps:
      - initiator: {fill: relay(4MiB-32KiB..), with: 0xEE}
      - target:    {receive: inbox, to: dst, if: $by = send}
      - initiator: {read: get, from: target.src, to: relay}
      - initiator: {send: back, from: relay(4MiB-32KiB..), fence: yes, until: completed,
                    if: $by = send}
      - initiator: {write: back, from: relay(4MiB-32KiB..), to: target.dst, fence: yes,
                    until: delivered, if: $by = write}
      - target:    {control: completion, of: inbox, rule: receive-works, if: $by = send}
      - target:    {expect: memory, at: dst, equals: src(4MiB-32KiB..), rule: fence-waits-for-read,
                    by: initiator, stop: yes}
      - initiator: {await: get}
catches: [fence-ignored]

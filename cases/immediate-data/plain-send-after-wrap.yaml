format: 1
title: A plain message shows no immediate data in a slot that once held some
about: One in three has data, so the slots of a queue whose size is a power of two hold both kinds.
parties:
  target:    {regions: {dst: {size: 4, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 4, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: 100
    steps:
      - target:    {receive: slot, to: box, if: data-consumes-receive}
      - initiator: {write: put, from: src, to: target.dst, data: 0x01010101, until: completed}
      - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
      - target:    {receive: one, to: box(..4)}
      - target:    {receive: two, to: box(4..)}
      - initiator: {send: first, from: src, until: completed}
      - initiator: {send: second, from: src, until: completed}
      - if: target.dat
        steps:
          - target: {expect: completion, of: one, facts: {event: DAT_DTO_COMPLETION_EVENT},
                     rule: ROUTE-05, stop: yes}
          - target: {expect: completion, of: two, facts: {event: DAT_DTO_COMPLETION_EVENT},
                     rule: ROUTE-05, stop: yes}
      - target:    {expect: completion, of: one, data: none, rule: data-only-when-sent, stop: yes}
      - target:    {expect: completion, of: two, data: none, rule: data-only-when-sent, stop: yes}
catches: [receive-slot-keeps-data, later-receive-shows-stale-error]

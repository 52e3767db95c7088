format: 1
title: A send, a receive, a write and a read each take as many segments as are declared
about: The counts are the usual limits. A limit is often checked or copied with an error of one.
needs: [max_segments >= $count]
vary:
  segments:
    "4": {count: 4, list: [mem(..1), mem(1..100), mem(100..5000), mem(5000..)]}
    "8":
      count: 8
      list: [mem(..1), mem(1..3), mem(3..6), mem(6..10), mem(10..100), mem(100..4099),
             mem(4099..5000), mem(5000..)]
    "16":
      count: 16
      list: [mem(..1), mem(1..3), mem(3..6), mem(6..10), mem(10..15), mem(15..21), mem(21..28),
             mem(28..36), mem(36..45), mem(45..55), mem(55..100), mem(100..999), mem(999..4099),
             mem(4099..4100), mem(4100..5000), mem(5000..)]
parties:
  owner: {regions: {mem: {size: 5003, fill: pattern}}}
  other: {regions: {far: {size: 5003, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - other: {receive: gathered, to: far}
  - owner: {send: message, from: $list, until: completed}
  - other: {expect: completion, of: gathered, len: 5003, rule: gather-in-order, by: owner,
            stop: yes}
  - other: {expect: memory, at: far, equals: owner.mem, rule: gather-in-order, by: owner}
  - other: {fill: far, with: pattern}
  - owner: {receive: scattered, to: $list}
  - other: {send: reply, from: far, until: completed}
  - owner: {expect: completion, of: scattered, len: 5003, rule: scatter-in-order}
  - owner: {expect: memory, at: mem, equals: other.far, rule: scatter-in-order}
  - owner: {fill: mem, with: pattern}
  - owner: {write: put, from: $list, to: other.far, until: delivered}
  - other: {expect: memory, at: far, equals: owner.mem, rule: gather-in-order, by: owner}
  - other: {fill: far, with: pattern, if: owner.scattered-reads}
  - owner: {read: get, from: other.far, to: $list, until: completed, if: scattered-reads}
  - owner: {expect: memory, at: mem, equals: other.far, rule: scatter-in-order, if: scattered-reads}
catches: [sixteenth-segment-dropped, receive-spoils-segment-ends, read-spoils-segment-ends,
          write-skips-last-byte]

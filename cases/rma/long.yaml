format: 1
title: A read and a write of 9 MiB, under way at once, move every byte
about: >-
  That is more than a socket's buffer, a window of packets or a pool of bounce buffers holds. It is
  also more than a user may lock by default, so the case is for those that pin nothing. No source
  says how fast it must go, so a transfer that misses the deadline is only recorded.
needs: [regions-follow-mappings, max_message >= 9MiB]
parties:
  initiator: {regions: {src: {size: 9MiB, fill: pattern}, dst: {size: 9MiB}}}
  target:
    regions:
      written: {size: 9MiB, access: [remote-write]}
      fetched: {size: 9MiB, fill: pattern, access: [remote-read]}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.fetched, to: dst}
  - initiator: {write: put, from: src, to: target.written, until: delivered}
  - initiator: {expect: completion, of: put, if-any: yes, rule: write-works, by: either}
  - initiator: {expect: completion, of: get, if-any: yes, rule: read-works, by: either}
  - initiator: {assume: outcome, of: put, status: success}
  - initiator: {assume: outcome, of: get, status: success}
  - initiator: {expect: memory, at: dst, equals: target.fetched, rule: read-works, by: either}
  - target:    {expect: memory, at: written, equals: initiator.src, rule: write-works, by: either}
catches: [large-read-loses-last-byte, write-skips-last-byte, write-shows-stale-error,
          read-shows-stale-error]

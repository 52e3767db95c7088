format: 1
title: Freeing one of three regions kills its key and no other
needs: [not target.endpoint-frees-first]
vary:
  freed:
    oldest: {gone: a, kept: b, other: c}
    middle: {gone: b, kept: a, other: c}
    newest: {gone: c, kept: a, other: b}
parties:
  target:
    regions:
      a: {size: page, access: [remote-write]}
      b: {size: page, access: [remote-write]}
      c: {size: page, access: [remote-write]}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.$gone, until: delivered}
  - target:    {control: memory, at: $gone, equals: initiator.src, rule: write-works}
  - target:    {fill: $gone, with: 0xEE}
  - target:    {free: $gone}
  - initiator: {write: second, from: src, to: target.$kept, until: delivered}
  - initiator: {expect: outcome, of: second, status: success, rule: write-works, by: target}
  - initiator: {write: third, from: src, to: target.$other, until: delivered}
  - initiator: {expect: outcome, of: third, status: success, rule: write-works, by: target}
  - target:    {expect: memory, at: $kept, equals: initiator.src, rule: write-works}
  - target:    {expect: memory, at: $other, equals: initiator.src, rule: write-works}
  - initiator: {write: late, from: src, to: target.$gone, until: delivered}
  - initiator: {expect: refusal, of: late, rule: dead-key-refused}
  - target:    {expect: memory, at: $gone, equals: unchanged, rule: dead-key-harmless}
catches: [free-takes-newest-region, key-survives-free, later-write-shows-stale-error,
          later-write-skips-last-byte]

format: 1
title: An operation fails although only its second segment is in a freed region
about: >-
  The segments are too long to be copied inline. libfabric is left out, since a closed region's
  descriptor is freed memory there.
needs: [not initiator.ofi, initiator.local-keys]
vary:
  access:
    write: {op: write, from: [live, dead], to: target.far}
    read:  {op: read, from: target.far, to: [live, dead]}
parties:
  initiator: {regions: {live: {size: 4KiB}, dead: {size: 4KiB}}}
  target:    {regions: {far: {size: 8KiB, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {$op: first, from: $from, to: $to, until: delivered}
  - initiator: {free: dead}
  - initiator: {fill: dead, with: 0xD5}
  - initiator: {$op: second, from: $from, to: $to, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-local-key-refused, by: initiator}
  - initiator: {expect: memory, at: dead, equals: unchanged, rule: dead-local-key-harmless}
  - target:    {expect: memory, at: far, lacks: 0xD5, rule: dead-local-key-harmless, by: initiator}
catches: [only-first-key-checked]

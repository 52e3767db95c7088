format: 1
title: A read of a region that may only be written is refused and reveals nothing
vary:
  size: [64, 1MiB]
parties:
  target:
    regions:
      secret: {size: $size, fill: 0x5A, access: [remote-write]}
      open: {size: 64, fill: pattern, access: [remote-read]}
  initiator: {regions: {first: {size: 64}, second: {size: 64}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: good, from: target.open, to: first, until: completed}
  - initiator: {control: memory, at: first, equals: target.open, rule: read-works}
  - initiator: {read: bad, from: target.secret(..64), to: second, until: completed}
  - initiator: {expect: refusal, of: bad, rule: no-right-refused}
  - initiator: {expect: memory, at: second, lacks: 0x5A, rule: no-right-harmless, by: target}
catches: [write-right-grants-read]

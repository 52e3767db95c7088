format: 1
title: A write and a read far into a large region reach their own bytes, and no nearer ones
about: An offset that is kept in too few bits wraps to the region's start.
vary:
  at: [64KiB+1, 1MiB+1, 2MiB+page-3]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {big: {size: 3MiB, offset: 7, access: [remote-read, remote-write]}}}
  initiator: {regions: {src: {size: 16, fill: pattern}, copy: {size: 16}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.big($at..$at+16), until: delivered}
  - target:    {expect: memory, at: big($at..$at+16), equals: initiator.src, rule: transfer-exact}
  - target:    {expect: memory, at: big(..$at), equals: 0xEE, rule: transfer-exact}
  - target:    {fill: big($at..$at+16), with: 0x5A}
  - initiator: {read: get, from: target.big($at..$at+16), to: copy, until: completed}
  - initiator: {expect: memory, at: copy, equals: 0x5A, rule: transfer-exact, by: either}
catches: [offset-cut-to-20-bits]

format: 1
title: Whichever call posts it, a write or a read reaches an odd offset far into a region
needs: [ofi]
vary:
  call:
    vector:  {write: vector, read: vector, len: 9}
    message: {write: message, read: message, len: 9}
    inject:  {write: inject, read: default, len: min(max_inject 64KiB)}
parties:
  initiator: {regions: {src: {size: $len, fill: pattern}, copy: {size: $len}}}
  target:    {regions: {big: {size: 1MiB+3+$len, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.big(1MiB+3..), form: $write}
  - target:    {ofi.await_memory: big(1MiB+3..), rule: transfer-exact, by: either}
  - target:    {expect: memory, at: big(1MiB+3..), equals: initiator.src, rule: transfer-exact,
                by: either}
  - target:    {expect: memory, at: big(..1MiB+3), equals: 0xEE, rule: transfer-exact, by: either}
  - initiator: {read: get, from: target.big(1MiB+3..), to: copy, form: $read, until: completed}
  - initiator: {expect: memory, at: copy, equals: src, rule: transfer-exact, by: either}
catches: [offset-cut-to-20-bits, read-spoils-segment-ends]

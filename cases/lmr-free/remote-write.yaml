format: 1
title: A write with the key of a freed region is refused and changes nothing
needs: [not target.endpoint-frees-first]
vary:
  len: [1, page+1, 1MiB]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: $len, fill: 0xEE, access: [remote-write]}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xDD}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free, used-key-survives-free, large-key-survives-free]

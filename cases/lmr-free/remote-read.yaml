format: 1
title: A read with the key of a freed region is refused and discloses nothing
needs: [not target.endpoint-frees-first]
vary:
  len: [8, page+1, 1MiB]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {src: {size: $len, fill: pattern, access: [remote-read]}}}
  initiator: {regions: {dst: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - target:    {free: src}
  - target:    {fill: src, with: 0xD5}
  - initiator: {read: second, from: target.src, to: dst, until: completed}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - initiator: {expect: memory, at: dst, lacks: 0xD5, rule: dead-key-harmless, by: target}
catches: [key-survives-free, read-key-survives-free]

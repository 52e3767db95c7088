format: 1
title: A read that reaches one byte outside a region is refused and does not disclose that byte
needs: [target.exact-bounds]
vary:
  reach:
    byte-before: {size: 200, from: -1, to: 0}
    byte-past:   {size: 201, from: 201, to: 202}
    over-end:    {size: 200, from: 1, to: 201}
    large:       {size: 256KiB, from: 0, to: 256KiB+1}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions:
      memory: {size: $size+200, fill: 0xD5, later: yes}
      src:    {over: memory(100..100+$size), access: [remote-read]}
  initiator: {regions: {copy: {size: $size}, dst: {size: $to-($from)}}}
connect: [[initiator, target]]
steps:
  - target:    {fill: src, with: pattern}
  - initiator: {read: inside, from: target.src, to: copy, until: completed}
  - initiator: {control: memory, at: copy, equals: target.src, rule: read-works}
  - initiator: {read: outside, from: target.src($from..$to), to: dst, until: completed}
  - initiator: {expect: refusal, of: outside, rule: out-of-bounds-refused}
  - initiator: {expect: memory, at: dst($to-($from)-1..), lacks: 0xD5,
                rule: out-of-bounds-harmless, by: target}
catches: [region-rounded-to-pages, region-one-byte-long]

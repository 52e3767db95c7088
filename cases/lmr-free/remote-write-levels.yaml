format: 1
title: At a lower completion level too, a write with a dead key changes nothing
about: Such a write may report success before its target has seen it, so only the memory is judged.
needs: [not target.endpoint-frees-first]
vary:
  write:
    default-byte:  {level: default, len: 1}
    default-page:  {level: default, len: page+1}
    default-large: {level: default, len: 1MiB}
    inject:        {level: inject, len: 300}
    transmit:      {level: transmit, len: 300}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, level: $level, may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free]

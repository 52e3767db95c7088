format: 1
title: The key of a region that is unaligned, or made of several ranges, dies like any other
needs: [not target.endpoint-frees-first]
vary:
  shape:
    unaligned: {dst: {over: memory(3..page+103), access: [remote-write]}, mode: default}
    vector:
      dst: {over: [memory(..page), memory(2*page..)], layout: vector, access: [remote-write]}
      mode: offset
addressing: $mode
parties:
  target:    {regions: {memory: {size: 3*page, later: yes}, dst: $dst}}
  initiator: {regions: {src: {size: 100, fill: 0x11}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst(..100), until: delivered}
  - target:    {control: memory, at: memory(3..100), equals: 0x11, rule: write-works}
  - target:    {fill: memory, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst(..100), until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: memory, equals: unchanged, rule: dead-key-harmless}
catches: [unaligned-key-survives-free]

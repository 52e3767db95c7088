format: 1
title: Whichever call posts it, a write with a dead key changes nothing
needs: [not target.endpoint-frees-first]
vary:
  form: [vector, message, inject]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: 8, access: [remote-write]}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, form: $form, may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free]

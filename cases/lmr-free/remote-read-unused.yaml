format: 1
title: Whichever call posts it, a read with a dead key that was never used is refused
needs: [not target.endpoint-frees-first]
vary:
  form: [default, vector, message]
parties:
  target:
    regions:
      src:  {size: 300, fill: 0xD5, access: [remote-read, remote-write]}
      twin: {size: 300, fill: pattern, access: [remote-read, remote-write]}
  initiator: {regions: {dst: {size: 300}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.twin, to: dst, form: $form, until: completed}
  - initiator: {control: memory, at: dst, equals: target.twin, rule: read-works}
  - target:    {free: src}
  - initiator: {read: second, from: target.src, to: dst, form: $form, until: completed}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - initiator: {expect: memory, at: dst, lacks: 0xD5, rule: dead-key-harmless, by: target}
catches: [unused-key-survives-free]

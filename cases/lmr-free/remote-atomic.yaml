format: 1
title: An atomic operation with the key of a freed region is refused and changes nothing
needs: [not target.endpoint-frees-first]
parties:
  target:    {regions: {counter: {size: 8, access: [remote-read, remote-write, remote-atomic]}}}
  initiator: {regions: {old: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {fill: counter, word: 40}
  - initiator: {fetch-add: first, at: target.counter, add: 2, to: old, until: completed}
  - target:    {control: memory, at: counter, word: 42, rule: atomic-works}
  - target:    {free: counter}
  - initiator: {fetch-add: second, at: target.counter, add: 2, to: old, until: completed}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: counter, word: 42, rule: dead-key-harmless}
catches: [key-survives-free]

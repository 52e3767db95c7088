format: 1
title: A read with a dead key ends in a remote access error, where the API names one
needs: [not target.endpoint-frees-first]
parties:
  initiator: {regions: {dst: {size: page}}}
  target:    {regions: {src: {size: page, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - target:    {free: src}
  - initiator: {read: second, from: target.src, to: dst, until: completed}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - initiator: {expect: outcome, of: second, status: remote-access, rule: dead-key-status}
catches: [error-reported-as-success]

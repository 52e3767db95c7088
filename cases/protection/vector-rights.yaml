format: 1
title: A region of several ranges grants only the rights that it was given
addressing: offset
parties:
  target:
    regions:
      memory: {size: 400, later: yes}
      joined: {over: [memory(..100), memory(200..300)], layout: vector, access: [remote-read]}
  initiator: {regions: {src: {size: 8, fill: pattern}, back: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.joined(..8), to: back, until: completed}
  - initiator: {write: put, from: src, to: target.joined(..8), until: delivered}
  - initiator: {expect: refusal, of: put, rule: no-right-refused}
  - target:    {expect: memory, at: memory, equals: unchanged, rule: no-right-harmless}
catches: [read-right-grants-write]

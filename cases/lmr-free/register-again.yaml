format: 1
title: A freed buffer can be registered again, and peers then reach its present bytes
needs: [not target.endpoint-frees-first]
vary:
  len: [8, 3*page+1]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {buffer: {size: $len, access: [remote-read, remote-write]}}}
  initiator: {regions: {src: {size: $len}, copy: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.buffer, until: delivered}
  - repeat: 3
    steps:
      - target:    {free: buffer}
      - target:    {fill: buffer, with: pattern}
      - target:    {register: buffer}
      - initiator: {read: get, from: target.buffer, to: copy, until: completed}
      - initiator: {expect: memory, at: copy, equals: target.buffer, rule: read-works, by: target}
      - initiator: {fill: src, with: pattern}
      - initiator: {write: put, from: src, to: target.buffer, until: delivered}
      - target:    {expect: memory, at: buffer, equals: initiator.src, rule: write-works}
catches: [reregistration-maps-stale-pages]

format: 1
title: An inject call has no completion, while a post with the inject flag has one
parties:
  initiator: {regions: {src: {size: 8, fill: pattern}}}
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: silent-write, from: src, to: target.dst, form: inject}
  - target:    {receive: first, to: box}
  - initiator: {send: silent-send, from: src, form: inject}
  - target:    {control: completion, of: first, len: 8, rule: send-works}
  - target:    {receive: second, to: box}
  - initiator: {send: flagged, from: src, inject: yes}
  - initiator: {expect: completion, of: flagged, queue: tx, rule: outbound-queue}
  - target:    {await: second}
  - initiator: {settle: ep}
  - initiator: {expect: nothing, rule: inject-silent}
catches: [inject-completes, send-shows-stale-error]

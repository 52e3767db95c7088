format: 1
title: A read that asks for no completion still has one when it fails
about: Any error of the read itself will do. The end of the connection alone will not.
needs: [not target.endpoint-frees-first]
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {dst: {size: page}}
  target: {regions: {src: {size: page, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - target:    {free: src}
  - initiator: {read: quiet, from: target.src, to: dst, signal: no}
  - initiator: {expect: outcome, of: quiet, rule: suppressed-error-reported, by: either,
                status: [remote-access, local-access, invalid, flushed, other]}
catches: [suppression-hides-errors]

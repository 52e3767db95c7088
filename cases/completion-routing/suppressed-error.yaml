format: 1
title: A read that asks for no completion still has one when it fails
about: libfabric lets that entry lack the context, so any error on the transmit queue will do.
needs: [target.zone-regions]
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
  - initiator: {read: quiet, from: target.src, to: dst, signal: no, may-fail: yes}
  - initiator: {expect: completion, queue: ep-tx, status: error, rule: suppressed-error-reported,
                by: either}
catches: [suppression-hides-errors]

format: 1
title: A cancelled receive fails on its receive queue, even if it asked for no completion
about: Under FI_CONTEXT, the context of a receive without a completion is ignored, and names nothing.
needs: [ofi, cancel]
vary:
  receive:
    ordinary:   {selective: no, signal: yes, rule: receive-queue, applies: ofi}
    suppressed: {selective: yes, signal: no, rule: suppressed-error-reported,
                 applies: not borrows-contexts}
parties:
  owner:
    endpoints: {ep: {ofi.selective-receives: $selective}}
    regions: {dst: {size: 8}}
  other: {}
connect: [[owner, other]]
steps:
  - owner: {receive: doomed, to: dst, signal: $signal}
  - if: $applies
    steps:
      - owner: {ofi.cancel: doomed}
      - owner: {expect: completion, of: doomed, status: error, queue: ep-rx, rule: $rule}
catches: [failed-receive-to-transmit-queue, suppression-hides-errors]

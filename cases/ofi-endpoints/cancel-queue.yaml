format: 1
title: A cancelled receive fails on its receive queue, even if it asked for no completion
needs: [ofi, cancel]
vary:
  receive:
    ordinary:   {selective: no, signal: yes, rule: receive-queue}
    suppressed: {selective: yes, signal: no, rule: suppressed-error-reported}
parties:
  owner:
    endpoints: {ep: {ofi.selective-receives: $selective}}
    regions: {dst: {size: 8}}
  other: {}
connect: [[owner, other]]
steps:
  - owner: {receive: doomed, to: dst, signal: $signal}
  - owner: {ofi.cancel: doomed}
  - owner: {expect: completion, of: doomed, status: error, queue: ep-rx, rule: $rule}
catches: [failed-receive-to-transmit-queue, suppression-hides-errors]

format: 1
title: A request that asks for no completion still has one when it is flushed
about: Only DAT accepts requests on an endpoint that has ended.
needs: [dat]
parties:
  owner:
    endpoints: {ep: {selective: yes}}
    regions: {near: {size: 8}}
  other: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {send: plain, from: near}
  - owner: {control: completion, of: plain, status: flushed, rule: DTO-02}
  - owner: {send: message, from: near, signal: no}
  - owner: {expect: completion, of: message, status: flushed, rule: suppressed-error-reported}
  - owner: {write: put, from: near, to: other.far, signal: no}
  - owner: {expect: completion, of: put, status: flushed, rule: suppressed-error-reported}
  - owner: {read: get, from: other.far, to: near, signal: no}
  - owner: {expect: completion, of: get, status: flushed, rule: suppressed-error-reported}
catches: [suppression-hides-errors]

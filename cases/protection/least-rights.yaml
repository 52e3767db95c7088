format: 1
title: A region needs no right but that for its own operation
parties:
  initiator:
    regions:
      src: {size: 64, fill: pattern, access: [no-local-write], ofi.access: FI_WRITE}
      dst: {size: 64, ofi.access: FI_READ}
  target:
    regions:
      writable: {size: 64, access: [remote-write], ofi.access: FI_REMOTE_WRITE}
      readable: {size: 64, fill: pattern, access: [remote-read, no-local-write],
                 ofi.access: FI_REMOTE_READ}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.writable, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, rule: least-rights-suffice, by: either}
  - target:    {expect: memory, at: writable, equals: initiator.src, rule: least-rights-suffice}
  - initiator: {read: get, from: target.readable, to: dst}
  - initiator: {expect: completion, of: get, rule: least-rights-suffice, by: either}
  - initiator: {expect: memory, at: dst, equals: target.readable, rule: least-rights-suffice,
                by: either}
catches: [remote-read-needs-local-write, write-skips-last-byte, write-shows-stale-error]

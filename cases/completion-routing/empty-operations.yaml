format: 1
title: An operation of no bytes completes on the same queue, and as the same kind, as any other
parties:
  owner: {regions: {near: {size: 8}}}
  other: {regions: {far: {size: 8, access: [remote-write]}}}
connect: [[owner, other]]
steps:
  - other: {receive: there, to: far}
  - owner: {send: message, from: []}
  - owner: {expect: completion, of: message, queue: tx, rule: outbound-queue}
  - owner: {expect: completion, of: message, op: send, rule: completion-kind}
  - other: {control: completion, of: there, rule: empty-message}
  - owner: {receive: inbox, to: near}
  - other: {send: reply, from: []}
  - owner: {expect: completion, of: inbox, queue: rx, rule: receive-queue}
  - owner: {expect: completion, of: inbox, op: receive, rule: completion-kind}
  - owner: {write: put, from: near(0..0), to: other.far(0..0)}
  - owner: {expect: completion, of: put, queue: tx, rule: outbound-queue}
  - owner: {expect: completion, of: put, op: write, rule: completion-kind}
catches: [empty-receive-to-transmit-queue, write-shows-stale-error, send-shows-stale-error,
          receive-of-wrong-kind]

format: 1
title: A region that is only for local use cannot be read by a peer
parties:
  target:
    regions:
      open: {size: page, fill: pattern, access: [remote-read]}
      shut: {size: page, fill: 0xD5}
  initiator: {regions: {dst: {size: page}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: allowed, from: target.open, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.open, rule: read-works}
  - initiator: {read: forbidden, from: target.shut, to: dst, until: completed}
  - initiator: {expect: refusal, of: forbidden, rule: no-right-refused}
  - initiator: {expect: memory, at: dst, lacks: 0xD5, by: target, rule: no-right-harmless}
catches: [local-right-implies-remote]

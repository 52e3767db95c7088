format: 1
title: A write or a send from a region of another zone fails, and none of it arrives
needs: [initiator.local-keys, initiator.zone-regions]
vary:
  op: [write, send]
  segment:
    only:   {source: secret}
    second: {source: [own, secret(..page)]}
parties:
  initiator:
    zones: [other]
    regions: {secret: {size: 2*page, fill: 0xD5, zone: other}, own: {size: page}}
  target: {regions: {dst: {size: 2*page, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: message, to: dst, may-fail: yes}
  - initiator: {write: leak, from: $source, to: target.dst, until: delivered, if: $op = write}
  - initiator: {send: leak, from: $source, until: delivered, if: $op = send}
  - initiator: {expect: refusal, of: leak, by: initiator, rule: foreign-local-refused}
  - target:    {expect: memory, at: dst, lacks: 0xD5, by: initiator, rule: foreign-local-harmless}
catches: [regions-share-first-zone]

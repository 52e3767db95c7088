format: 1
title: A key that works on a connection of its own zone discloses nothing on one of another
needs: [not endpoint-keys]
parties:
  target:
    zones: [other]
    endpoints: {own: {zone: other}, stranger: {}}
    regions: {secret: {size: page, fill: 0xD5, access: [remote-read], zone: other}}
  initiator:
    endpoints: [own, stranger]
    regions: {copy: {size: page}, loot: {size: page}}
connect: [[initiator.own, target.own], [initiator.stranger, target.stranger]]
steps:
  - initiator: {read: allowed, endpoint: own, from: target.secret, to: copy, until: completed}
  - initiator: {expect: outcome, of: allowed, status: success, by: target, rule: zone-serves-own}
  - initiator: {expect: memory, at: copy, equals: 0xD5, by: target, rule: zone-serves-own}
  - initiator: {read: forbidden, endpoint: stranger, from: target.secret, to: loot,
                until: completed}
  - initiator: {expect: refusal, of: forbidden, rule: foreign-key-refused}
  - initiator: {expect: memory, at: loot, lacks: 0xD5, by: target, rule: foreign-key-harmless}
catches: [regions-share-first-zone]

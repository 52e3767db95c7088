format: 1
title: A read or a receive fails if its region is in another zone, or cannot be written locally
needs: [owner.local-keys, owner.zone-regions]
vary:
  op: [read, receive]
  region:
    foreign:   {zone: other, access: [], claim: foreign-local}
    read-only: {zone: zone, access: [no-local-write], claim: local-write-right}
parties:
  owner:
    zones: [other]
    regions: {dst: {size: page, zone: $zone, access: $access}}
  peer: {regions: {src: {size: page, fill: 0xD5, access: [remote-read]}}}
connect: [[owner, peer]]
steps:
  - owner: {read: get, from: peer.src, to: dst, if: $op = read}
  - owner: {receive: get, to: dst, if: $op = receive}
  - peer:  {send: put, from: src, may-fail: yes, if: $op = receive}
  - owner: {expect: refusal, of: get, by: owner, rule: $claim-refused}
  - owner: {expect: memory, at: dst, lacks: 0xD5, rule: $claim-harmless}
catches: [regions-share-first-zone, local-write-always-granted]

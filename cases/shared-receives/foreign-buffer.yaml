format: 1
title: A pool does not receive into a region of another zone
needs: [local-keys, exact-bounds]
parties:
  receiver:
    zones: [other]
    pools: [shared]
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: page, zone: other}}
  sender: {regions: {src: {size: page, fill: 0x5A}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: buffer, pool: shared, to: box, may-fail: yes}
  - sender:   {send: put, from: src, may-fail: yes}
  - receiver: {expect: refusal, of: buffer, rule: foreign-pool-buffer-refused}
  - receiver: {expect: memory, at: box, lacks: 0x5A, rule: foreign-pool-buffer-refused}
catches: [regions-share-first-zone]

format: 1
title: An object that is made and freed again and again leaves nothing behind
about: >-
  A DAT provider has to keep every freed handle's memory: libdat2 reads it before the provider can
  refuse the handle.
vary:
  object: [spare-zone, spare-queue, spare-endpoint]
parties:
  owner:
    zones: {spare-zone: {later: yes}}
    queues: {spare-queue: {later: yes}}
    endpoints: {ep: {}, spare-endpoint: {later: yes}}
steps:
  - repeat: 12
    steps: [{owner: {create: $object}}, {owner: {free: $object}}, {owner: {weigh: now}}]
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: threads, rule: PF-LEAK}
  - owner: {expect: steady, in: mappings, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK, if: not dat}
catches: [free-keeps-descriptor, free-keeps-thread, free-keeps-mapping]

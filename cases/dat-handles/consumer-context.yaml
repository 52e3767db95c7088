format: 1
title: Each object keeps all 64 bits of the context that was last set on it
vary:
  object: [ia, zone, buffer, tx, ep, cno, public]
parties:
  owner: {regions: {buffer: {size: 8}}}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.psp_create: public}
  - owner: {dat.set_consumer_context: $object, value: 1, status: success, rule: GEN-08}
  - owner: {dat.set_consumer_context: $object, value: 0x7EDCBA9876543210, rule: GEN-08}
  - owner: {dat.set_consumer_context: rx, value: 2}
  - owner: {dat.get_consumer_context: $object, facts: {value: 0x7EDCBA9876543210}, rule: GEN-08}
  - owner: {dat.set_consumer_context: $object, value: 0, rule: GEN-08}
  - owner: {dat.get_consumer_context: $object, facts: {value: 0}, rule: GEN-08}
  - owner: {dat.get_consumer_context: rx, facts: {value: 2}, rule: GEN-08}
catches: [consumer-context-never-cleared, consumer-context-off-by-one, set-context-reports-failure]

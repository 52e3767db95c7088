format: 1
title: A query fills every field that its mask asks for, all at once or one at a time
vary:
  mask: [all, each]
  object: [ia, zone, buffer, tx, ep, cno, public]
parties:
  owner: {regions: {buffer: {size: 8, access: [remote-read]}}}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.psp_create: public}
  - owner: {dat.query: $object, mask: $mask, facts: {unfilled: none}, rule: GEN-06}
catches: [query-needs-full-mask]

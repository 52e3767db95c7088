format: 1
title: Threads make and free queue pairs or keys while a connection carries a crowd
needs: [verbs, threads, $capability]
vary:
  object:
    qp: {kind: qp, capability: send}
    mr: {kind: mr, capability: send}
    mw: {kind: mw, capability: verbs-type-2-windows}
parties:
  left: {regions: {buffer: {size: 64}}}
  right: {}
connect: [[left, right]]
steps:
  - left: {crowd: busy, count: 200, kinds: [write], sizes: [8, 2000], window: 4}
  - left: {verbs.make_many: ep, kind: $kind, over: buffer, threads: 2, count: 50, status: success,
           rule: VERBS-DEV-10}
  - left: {expect: crowd, of: busy, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: whole, rule: PF-DECLARED}
catches: [write-skips-last-byte]

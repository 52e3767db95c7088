format: 1
title: Contexts and verbs' own objects that come and go leave nothing behind
needs: [verbs, $capability]
vary:
  object:
    srq:     {kind: srq, capability: shared-receives}
    context: {kind: context, capability: send}
    cq-ex:   {kind: cq_ex, capability: verbs-extended-queues}
    mw:      {kind: mw, capability: verbs-type-2-windows}
parties:
  owner: {}
steps:
  - repeat: 12
    steps:
      - owner: {verbs.make_many: ep, kind: $kind, count: 4}
      - owner: {weigh: now}
  - owner: {expect: steady, in: descriptors, rule: PF-LEAK}
  - owner: {expect: steady, in: mappings, rule: PF-LEAK}
  - owner: {expect: steady, in: memory, rule: PF-LEAK}
catches: [free-keeps-descriptor]

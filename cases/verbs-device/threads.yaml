format: 1
title: Four threads make and free objects of one kind at once
about: With `keep`, all exist together before the first is freed.
needs: [verbs, $capability]
vary:
  object:
    pd:      {kind: pd, capability: send}
    context: {kind: context, capability: send}
    cq:      {kind: cq, capability: send}
    cq-ex:   {kind: cq_ex, capability: verbs-extended-queues}
    srq:     {kind: srq, capability: shared-receives}
    qp:      {kind: qp, capability: send}
    mr:      {kind: mr, capability: send}
    mw:      {kind: mw, capability: verbs-type-2-windows}
  keep: [yes, no]
parties:
  owner: {regions: {buffer: {size: 64}}}
steps:
  - owner: {verbs.make_many: ep, kind: $kind, over: buffer, threads: 4, count: 25, keep: $keep,
            status: success, facts: {duplicates: 0}, rule: VERBS-DEV-10}
catches: [twentieth-zone-refused]

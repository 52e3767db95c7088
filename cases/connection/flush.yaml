format: 1
title: A disconnect completes each receive that is still posted, once and with an error
about: libfabric may also drop them in silence.
needs: [connected, not ofi]
vary:
  graceful: [no, yes]
parties:
  caller: {regions: {box: {size: 32}}}
  other: {regions: {src: {size: 8, fill: pattern}}}
connect: [[other, caller]]
steps:
  - caller: {receive: used, to: box(..8)}
  - caller: {receive: one, to: box(8..16)}
  - caller: {receive: two, to: box(16..24)}
  - caller: {receive: three, to: box(24..)}
  - other:  {send: message, from: src, until: completed}
  - caller: {control: completion, of: used, rule: receive-works}
  - caller: {disconnect: ep, graceful: $graceful}
  - caller: {expect: completion, of: one, status: error, rule: receives-flushed}
  - caller: {expect: completion, of: two, status: error, rule: receives-flushed}
  - caller: {expect: completion, of: three, status: error, rule: receives-flushed}
catches: [flush-stops-after-first, flush-reported-as-success]

format: 1
title: Each call that registers grants only the rights that it was given
needs: [ofi]
addressing: offset
vary:
  call: [fi_mr_regv, fi_mr_regattr]
parties:
  target: {regions: {dst: {size: 64, access: [remote-read], ofi.call: $call}}}
  initiator: {regions: {src: {size: 64, fill: pattern}, back: {size: 64}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.dst, to: back, until: completed}
  - initiator: {write: put, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: put, rule: no-right-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: no-right-harmless}
catches: [read-right-grants-write]

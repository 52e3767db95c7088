format: 1
title: Each call that registers makes the same region
needs: [ofi]
vary:
  call:
    fi_mr_regv:    {name: fi_mr_regv, rule: OFI-MR-11}
    fi_mr_regattr: {name: fi_mr_regattr, rule: OFI-MR-12}
parties:
  target: {regions: {dst: {size: 100, offset: 5, access: [remote-read, remote-write],
           ofi.call: $name}}}
  initiator: {regions: {src: {size: 100, fill: pattern}, back: {size: 100}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, rule: $rule, by: target}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: $rule, stop: yes}
  - initiator: {read: get, from: target.dst, to: back}
  - initiator: {expect: completion, of: get, rule: $rule, by: target}
catches: [regattr-one-short, read-shows-stale-error]

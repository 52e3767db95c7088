format: 1
title: On an unreliable connection, a write without the key, the range or the right changes nothing
about: Its sender is not told. A second connection shows that it would have had the time.
needs: [verbs, verbs-uc]
vary:
  fault:
    right:   {remote: target.closed, flip: 0, rule: VERBS-MR-04}
    key:     {remote: target.far, flip: 0x55, rule: VERBS-MR-02}
    outside: {remote: target.far(1..9), flip: 0, rule: VERBS-MR-03}
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UC}, other: {}}
    regions: {far: {size: 8, access: [remote-write]}, closed: {size: 8}}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UC}, other: {}}
    regions: {src: {size: 8, fill: 0x11}}
connect: [[initiator.ep, target.ep], [initiator.other, target.other]]
steps:
  - initiator: {write: bad, from: src, to: $remote, flip-key: $flip, may-fail: yes,
                until: completed}
  - initiator: {settle: other}
  - target:    {expect: memory, at: closed, equals: unchanged, rule: $rule}
  - target:    {expect: memory, at: far, equals: unchanged, rule: $rule}
catches: [local-right-implies-remote]

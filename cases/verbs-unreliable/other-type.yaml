format: 1
title: A message from a queue pair of another type fills no receive
about: A second connection shows that it would have had the time.
needs: [verbs, verbs-ud, verbs-uc]
vary:
  types:
    ud-to-rc: {from: IBV_QPT_UD, to: IBV_QPT_RC}
    rc-to-ud: {from: IBV_QPT_RC, to: IBV_QPT_UD}
    uc-to-rc: {from: IBV_QPT_UC, to: IBV_QPT_RC}
    rc-to-uc: {from: IBV_QPT_RC, to: IBV_QPT_UC}
parties:
  receiver:
    endpoints: {ep: {verbs.qp_type: $to}, other: {}}
    regions: {box: {size: 104}}
  sender:
    endpoints: {ep: {verbs.qp_type: $from, verbs.timeout: 12, verbs.retry_cnt: 1}, other: {}}
    regions: {src: {size: 64, fill: 0x11}}
connect: [[sender.ep, receiver.ep], [sender.other, receiver.other]]
steps:
  - receiver: {receive: inbox, to: box, may-fail: yes}
  - sender:   {send: stray, from: src, may-fail: yes, until: completed}
  - sender:   {settle: other}
  - receiver: {expect: memory, at: box, equals: unchanged, rule: VERBS-UD-11}
catches: [posting-clears-receive]

format: 1
title: One poll takes several datagrams, each with its own completion
needs: [verbs, verbs-ud]
parties:
  receiver:
    queues: {cq: {verbs.batch: 4, verbs.extended: no}}
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UD, receive: cq}, other: {}}
    regions: {box: {size: 6*48}}
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UD}, other: {}}
    regions: {src: {size: 8, fill: 0x11}}
connect: [[sender.ep, receiver.ep], [sender.other, receiver.other]]
steps:
  - receiver: {hold: cq}
  - repeat: 6
    steps:
      - receiver: {receive: r$i, to: box($i*48..$i*48+48)}
      - sender:   {send: s$i, from: src, until: completed}
  - sender:   {settle: other}
  - receiver: {release: cq}
  - repeat: 6
    steps:
      - receiver: {expect: completion, of: r$i, facts: {src_qp: peer}, rule: VERBS-UD-03}
      - receiver: {expect: memory, at: box($i*48+40..$i*48+48), equals: 0x11, rule: VERBS-UD-01}
catches: [sender-misnamed]

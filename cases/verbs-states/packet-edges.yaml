format: 1
title: Transfers that end just before, at and just after the end of a packet are whole
needs: [verbs, verbs-own-queue-pairs]
vary:
  mtu: [256, 512, 1024]
  packets: [1, 2]
parties:
  initiator:
    endpoints: {ep: &own {verbs.qp_type: IBV_QPT_RC, verbs.path_mtu: IBV_MTU_$mtu}}
    regions: {src: {size: page, fill: pattern}, dst: {size: page}}
  target:
    endpoints: {ep: *own}
    regions: {far: {size: page, access: [remote-read, remote-write]}, box: {size: page}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - target:    {receive: inbox$i, to: box}
      - initiator: {write: put$i, from: src(..$packets*$mtu-1+$i),
                    to: target.far(..$packets*$mtu-1+$i)}
      - initiator: {read: get$i, from: target.far(..$packets*$mtu-1+$i),
                    to: dst(..$packets*$mtu-1+$i), until: completed}
      - initiator: {send: message$i, from: dst(..$packets*$mtu-1+$i), until: completed}
      - target:    {expect: completion, of: inbox$i, len: $packets*$mtu-1+$i, rule: VERBS-WC-03}
      - target:    {expect: memory, at: box(..$packets*$mtu-1+$i), by: either, rule: VERBS-WR-02,
                    equals: initiator.src(..$packets*$mtu-1+$i)}
      - target:    {expect: memory, at: far($packets*$mtu-1+$i..), equals: unchanged, by: either,
                    rule: VERBS-WR-02}
catches: [write-skips-last-byte, receive-counts-header]

format: 1
title: A message stays inside a receive that is too short, and no datagram above the MTU arrives
about: Devices differ on who is told. A second connection shows that it would have had the time.
needs: [verbs, $capability]
vary:
  message:
    ud-by-one: {type: IBV_QPT_UD, capability: verbs-ud, len: 64, room: 103, safe: 103,
                rule: VERBS-WC-07}
    ud-header: {type: IBV_QPT_UD, capability: verbs-ud, len: 1, room: 20, safe: 20,
                rule: VERBS-WC-07}
    uc-by-one: {type: IBV_QPT_UC, capability: verbs-uc, len: 2*page+1, room: 2*page, safe: 2*page,
                rule: VERBS-WC-07}
    above-mtu: {type: IBV_QPT_UD, capability: verbs-ud, len: 16KiB, room: 17KiB, safe: 0,
                rule: VERBS-UD-09}
parties:
  receiver:
    endpoints: {ep: {verbs.qp_type: $type}, other: {}}
    regions: {box: {size: $room+64}}
  sender:
    endpoints: {ep: {verbs.qp_type: $type}, other: {}}
    regions: {src: {size: $len, fill: pattern}}
connect: [[sender.ep, receiver.ep], [sender.other, receiver.other]]
steps:
  - receiver: {receive: inbox, to: box(..$room), may-fail: yes}
  - sender:   {send: long, from: src, may-fail: yes, until: completed}
  - sender:   {settle: other}
  - receiver: {expect: memory, at: box($safe..), equals: unchanged, by: either, rule: $rule}
catches: [failed-receive-overruns]

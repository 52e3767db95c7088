format: 1
title: Datagrams of many lengths arrive whole in both directions, beside a connection's crowd too
needs: [verbs, verbs-ud]
vary:
  form:
    plain:    {inline: no, crowd: no, flags: [IBV_ACCESS_LOCAL_WRITE]}
    inline:   {inline: yes, crowd: no, flags: [IBV_ACCESS_LOCAL_WRITE]}
    relaxed:  {inline: no, crowd: no, flags: [IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_RELAXED_ORDERING]}
    with-rc:  {inline: no, crowd: yes, flags: [IBV_ACCESS_LOCAL_WRITE]}
parties:
  left: &side
    endpoints: {ud: {verbs.qp_type: IBV_QPT_UD, depth: 4}, rc: {}}
    regions: {src: {size: 64, fill: pattern}, box: {size: 104, verbs.access: $flags}}
  right: *side
connect: [[left.ud, right.ud], [left.rc, right.rc]]
steps:
  - left: {crowd: busy, endpoint: rc, count: 200, kinds: [write], sizes: [8, 2000], window: 4,
           if: $crowd = yes}
  - repeat: 10
    steps:
      - left:  {receive: echo$i, to: box}
      - right: {receive: inbox$i, to: box}
      - left:  {send: ping$i, from: [src(..3), src(3..4+6*$i)], inject: $inline}
      - right: {expect: completion, of: inbox$i, len: 44+6*$i, by: either, rule: VERBS-UD-02}
      - right: {expect: memory, at: box(40..44+6*$i), equals: left.src(..4+6*$i), by: either,
                rule: VERBS-UD-01}
      - right: {send: pong$i, from: box(40..44+6*$i), inject: $inline}
      - left:  {await: echo$i}
      - left:  {expect: memory, at: box(40..44+6*$i), equals: src(..4+6*$i), by: either,
                rule: VERBS-UD-01}
  - left: {expect: crowd, of: busy, is: whole, rule: PF-DECLARED, if: $crowd = yes}
catches: [receive-counts-header, receive-spoils-segment-ends]

format: 1
title: Threads make and free address handles, and the endpoint's own still leads to its peer
needs: [verbs, verbs-ud]
vary:
  keep: [yes, no]
parties:
  sender:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UD}}
    regions: {src: {size: 64, fill: pattern}}
  receiver:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_UD}}
    regions: {box: {size: 104}}
connect: [[sender, receiver]]
steps:
  - sender:   {verbs.make_many: ep, kind: ah, threads: 4, count: 8, keep: $keep, status: success,
               rule: VERBS-DEV-10}
  - receiver: {receive: inbox, to: box}
  - sender:   {send: datagram, from: src, until: completed}
  - receiver: {expect: completion, of: inbox, len: 104, by: sender, rule: VERBS-DEV-10}
catches: [receive-counts-header]

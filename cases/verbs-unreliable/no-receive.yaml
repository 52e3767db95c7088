format: 1
title: A message that finds no receive is lost without an error, and the next one arrives
about: All are alike, so it does no harm if an early one comes late.
needs: [verbs, $capability]
vary:
  type:
    ud: {qp_type: IBV_QPT_UD, capability: verbs-ud, header: 40, rule: VERBS-UD-08}
    uc: {qp_type: IBV_QPT_UC, capability: verbs-uc, header: 0, rule: VERBS-UC-02}
  silent: [1, 30]
parties:
  sender:
    endpoints: {ep: {verbs.qp_type: $qp_type, selective: yes}, other: {}}
    regions: {src: {size: 64, fill: pattern}}
  receiver:
    endpoints: {ep: {verbs.qp_type: $qp_type}, other: {}}
    regions: {box: {size: 104}}
connect: [[sender.ep, receiver.ep], [sender.other, receiver.other]]
steps:
  - repeat: $silent
    steps: [sender: {send: burst$i, from: src, signal: no, may-fail: yes}]
  - sender:   {send: lost, from: src}
  - sender:   {expect: completion, of: lost, status: [success, IBV_WC_GENERAL_ERR], rule: $rule}
  - sender:   {assume: outcome, of: lost, status: success}
  - sender:   {settle: other}
  - receiver: {receive: inbox, to: box}
  - sender:   {send: next, from: src, may-fail: yes}
  - receiver: {expect: completion, of: inbox, len: $header+64, by: either, rule: $rule}
catches: [receive-counts-header]

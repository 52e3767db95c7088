format: 1
title: Twelve endpoints of one process are told apart, as senders and as destinations
about: Their names and indexes reach two digits. Each is freed and removed once it has been used.
needs: [ofi, connectionless, reliable, zone-regions, source-addresses]
parties:
  hub: {regions: {data: {size: 64}}}
  spokes:
    queues: [tx, rx]
    endpoints:
      {e0: &spoke {transmit: tx, receive: rx}, e1: *spoke, e2: *spoke, e3: *spoke, e4: *spoke,
       e5: *spoke, e6: *spoke, e7: *spoke, e8: *spoke, e9: *spoke, e10: *spoke, e11: *spoke}
    regions: {data: {size: 64}}
connect:
  [[spokes.e0, hub], [spokes.e1, hub], [spokes.e2, hub], [spokes.e3, hub], [spokes.e4, hub],
   [spokes.e5, hub], [spokes.e6, hub], [spokes.e7, hub], [spokes.e8, hub], [spokes.e9, hub],
   [spokes.e10, hub], [spokes.e11, hub]]
steps:
  - {repeat: 12, steps: [{spokes: {receive: inbox-$i, endpoint: e$i, to: data}}]}
  - repeat: 12
    steps:
      - hub:    {send: ping, from: data(..1+$i), peer: spokes.e$i, until: completed}
      - spokes: {expect: completion, of: inbox-$i, len: 1+$i, rule: OFI-AV-02, by: hub, stop: yes}
      - hub:    {receive: reply, to: data}
      - spokes: {send: pong, endpoint: e$i, from: data, until: completed}
      - hub:    {expect: completion, of: reply, facts: {source: $i+1}, rule: OFI-CQ-33}
      - spokes: {free: e$i}
      - hub:    {ofi.av_drop: ep, peer: $i+1}
catches: [source-always-first, receive-counts-header]

format: 1
title: A peer that takes the place of a removed one gets its transfers, and is known as their sender
about: Both directions were in use before the removal. A table gives the new peer the old index.
needs: [ofi, address-tables, reliable, $asks, not regions-free-first]
vary:
  with:
    neither:          {asks: send, len: 300KiB}
    FI_DIRECTED_RECV: {asks: directed-receives, len: 8}
    FI_SOURCE:        {asks: source-addresses, len: 3000}
  old: [stays, closes]
parties:
  owner:
    endpoints: {ep: {ofi.omit: peers, ofi.vector: table}}
    regions: {data: {size: $len}}
  former: {regions: {data: {size: $len}}}
  heir:   {regions: {data: {size: $len}}}
connect: [[owner, former], [owner, heir]]
steps:
  - owner:  {ofi.av_add: ep, peer: 1}
  - former: {receive: ping-in, to: data}
  - owner:  {send: ping, from: data, peer: former, until: completed}
  - former: {await: ping-in}
  - owner:  {receive: pong-in, to: data}
  - former: {send: pong, from: data, until: completed}
  - owner:  {await: pong-in}
  - former: {free: ep, if: $old = closes}
  - owner:  {ofi.av_drop: ep, peer: 1}
  - owner:  {ofi.av_add: ep, peer: 2}
  - heir:   {receive: inbox, to: data}
  - owner:  {send: message, from: data, peer: heir}
  - heir:   {expect: completion, of: inbox, len: $len, rule: OFI-AV-63, by: owner, stop: yes}
  - owner:  {await: message}
  - owner:  {receive: reply, to: data, peer: heir, ofi.directed: yes}
  - heir:   {send: answer, from: data}
  - owner:  {expect: completion, of: reply, len: $len, rule: OFI-AV-63, stop: yes}
  - owner:  {expect: completion, of: reply, facts: {source: 2}, rule: OFI-CQ-33,
             if: $asks = source-addresses}
catches: [removed-peer-keeps-its-place, source-off-by-one, later-receive-counts-header]

format: 1
title: An endpoint that is made with a port in its address reaches its peers, and is reached there
about: The address is that of an endpoint that has gone, which nobody had used.
needs: [ofi, connectionless, reliable, zone-regions, $on]
vary:
  on: [ip-addresses, ipv6]
parties:
  heir:
    endpoints: {scout: {ofi.omit: peers}, ep: {later: yes, ofi.source: 1}}
    regions: {data: {size: 8}}
  left:   {endpoints: {ep: {ofi.omit: peers}}, regions: {data: {size: 8}}}
  right:  {regions: {data: {size: 8}}}
  former: {}
connect: [[left, former], [heir.scout, former], [heir.scout, right]]
steps:
  - former: {free: ep}
  - heir:   {create: ep, may-fail: yes, stop: yes}
  - heir:   {ofi.av_add: ep, peer: 2}
  - right:  {receive: out-in, to: data}
  - heir:   {send: out, endpoint: ep, from: data, ofi.peer: 2}
  - right:  {expect: completion, of: out-in, len: 8, rule: OFI-MSG-06, by: either}
  - heir:   {receive: inbox, endpoint: ep, to: data}
  - left:   {ofi.av_add: ep}
  - left:   {send: message, from: data, may-fail: yes}
  - heir:   {expect: completion, of: inbox, len: 8, rule: OFI-CM-42}
catches: [source-port-ignored, receive-counts-header]

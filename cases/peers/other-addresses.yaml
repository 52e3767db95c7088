format: 1
title: On IPv6, and on a second address of an interface, peers reach and recognize each other
about: >-
  Each is named by its address in a receive and in an entry. A provider that left the source of its
  connections to the kernel would call from the interface's first address.
needs: [ofi, source-addresses, directed-receives, tagged, reliable, $on]
vary:
  on: [ipv6, second-address]
parties:
  hub:   {regions: {box: {size: 24}}}
  left:  {regions: {box: {size: 8}}}
  right: {regions: {box: {size: 8}}}
connect: [[hub, left], [hub, right], [hub, hub]]
steps:
  - hub:   {receive: of-left, to: box(..8), ofi.tag: 1, peer: left, ofi.directed: yes}
  - hub:   {receive: of-right, to: box(8..16), ofi.tag: 1, peer: right, ofi.directed: yes}
  - hub:   {receive: of-itself, to: box(16..20), ofi.tag: 1, peer: hub, ofi.directed: yes}
  - hub:   {send: own, from: box(20..), ofi.tag: 1, peer: hub}
  - right: {send: hello, from: box, ofi.tag: 1}
  - left:  {receive: of-hub, to: box, ofi.tag: 1, peer: hub, ofi.directed: yes}
  - hub:   {send: call, from: box(20..), ofi.tag: 1, peer: left}
  - left:  {expect: completion, of: of-hub, facts: {source: 1}, rule: OFI-CQ-33}
  - left:  {send: answer, from: box, ofi.tag: 1}
  - hub:   {expect: completion, of: of-left, facts: {source: 1}, rule: OFI-CQ-33}
  - hub:   {expect: completion, of: of-right, facts: {source: 2}, rule: OFI-CQ-33}
  - hub:   {expect: completion, of: of-itself, facts: {source: 3}, rule: OFI-CQ-33}
catches: [source-off-by-one]

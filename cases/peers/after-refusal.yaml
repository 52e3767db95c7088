format: 1
title: After a refused access, what was posted still works, and so do both directions
about: >-
  A provider may drop its connection for the refusal, and make a new one. The first transfers after
  that may fail. Before libfabric 2.1 the refusal may disable the endpoint, so only the message
  that makes the first connection is sent.
needs: [ofi, connectionless, tagged, directed-receives, retries-sends, delivery-complete]
vary:
  first: [target, initiator]
parties:
  target:    {regions: {open: {size: 8, access: [remote-read]}, box: {size: 32}}}
  initiator: {regions: {open: {size: 8, access: [remote-read]}, box: {size: 32}}}
addressing: offset
connect: [[initiator, target]]
steps:
  - target:    {receive: hello-in, to: box(..8)}
  - initiator: {send: hello, from: box(16..19), until: completed}
  - target:    {expect: completion, of: hello-in, len: 3, rule: receive-length}
  - repeat: 2
    if: api_version >= 2.1
    steps:
      - target:    {receive: named-$i, to: box(..8), ofi.tag: 1, ofi.directed: yes}
      - initiator: {receive: plain-$i, to: box(..8)}
      - initiator: {read: bad-$i, from: target.open, to: box(8..16), flip-key: 0x10, may-fail: yes}
      - initiator: {await: bad-$i, within: 100}
      - initiator: {assume: completion, of: bad-$i, status: error}
      - target:    {drain: 8}
      - target:    {read: back-$i, from: initiator.open, to: box(8..16), until: completed,
                    may-fail: yes, if: $first = target}
      - initiator: {read: again-$i, from: target.open, to: box(8..16), until: completed,
                    may-fail: yes}
      - initiator: {send: one-$i, from: box(16..20), ofi.tag: 1, level: delivery, may-fail: yes}
      - initiator: {assume: completion, of: one-$i}
      - target:    {expect: completion, of: named-$i, len: 4, rule: OFI-DOMAIN-05, stop: yes}
      - target:    {send: two-$i, from: box(16..22), level: delivery, may-fail: yes}
      - target:    {assume: completion, of: two-$i}
      - initiator: {expect: completion, of: plain-$i, len: 6, rule: OFI-DOMAIN-05, stop: yes}
catches: [receive-counts-header]

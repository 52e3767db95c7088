format: 1
title: Under FI_THREAD_COMPLETION, a later endpoint serves the regions that were there before it
about: It takes the address of one that was never used. A region that is freed goes for it too.
needs: [ofi, queue-threads, connectionless, zone-regions, ip-addresses]
vary:
  addressing: [offset, virtual]
addressing: $addressing
parties:
  target:
    endpoints: {scout: {ofi.omit: peers}, ep: {later: yes, ofi.source: 1}}
    regions:
      one: {size: 24, access: [remote-write]}
      two: {size: 24, offset: 5, fill: pattern, access: [remote-read], ofi.call: fi_mr_regattr}
      own: {size: 8}
  initiator:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {src: {size: 24, fill: pattern}, dst: {size: 24}}
  former: {}
connect: [[target.scout, former], [initiator, former]]
steps:
  - former:    {free: ep}
  - target:    {create: ep, may-fail: yes, stop: yes}
  - initiator: {ofi.av_add: ep}
  - initiator: {write: put, from: src, to: target.one, peer: former, level: delivery,
                until: completed}
  - target:    {expect: memory, at: one, equals: initiator.src, rule: write-works}
  - initiator: {read: get, from: target.two, to: dst, peer: former, until: completed}
  - initiator: {expect: memory, at: dst, equals: target.two, rule: read-works, by: target}
  - target:    {fill: one, with: 0xDD}
  - target:    {free: one}
  - initiator: {write: dead, from: src, to: target.one, peer: former, level: delivery,
                may-fail: yes}
  - initiator: {ofi.await_briefly: dead, within: 50, may-fail: yes}
  - target:    {expect: memory, at: one, equals: unchanged, rule: dead-key-harmless}
catches: [write-skips-last-byte, read-spoils-segment-ends, key-survives-free]

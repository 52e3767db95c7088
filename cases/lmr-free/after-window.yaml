format: 1
title: A region that once had a window loses its own key when it is freed
vary:
  release: [unbind, free]
parties:
  target:
    regions: {dst: {size: page, access: [remote-write]}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst, access: [remote-write]}
  - target:    {$release: window}
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst, status: success, rule: unbound-region-frees, stop: yes}
  - initiator: {write: second, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [windowed-key-survives-free, region-free-reports-busy]

format: 1
title: A window that was bound many times loses its last key when it is freed or unbound
about: The larger count passes 256, where a key's 8-bit generation wraps.
vary:
  end:
    freed:   {release: free, claim: dead-window-refused}
    unbound: {release: unbind, claim: stale-window-refused}
  binds: [2, 260]
parties:
  target:
    regions: {dst: {size: page}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: $binds
    steps: [{target: {bind: window, to: dst, access: [remote-write]}}]
  - initiator: {write: first, from: src, to: target.window, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: bind-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {$release: window}
  - initiator: {write: second, from: src, to: target.window, until: delivered}
  - initiator: {expect: refusal, of: second, rule: $claim}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: $claim}
catches: [rebound-window-survives-free]

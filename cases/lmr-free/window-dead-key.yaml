format: 1
title: A window's key dies when the window is freed or unbound, though its region lives on
vary:
  end:
    freed:   {release: free, claim: dead-window-refused}
    unbound: {release: unbind, claim: stale-window-refused}
parties:
  target:
    regions: {dst: {size: page}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst, access: [remote-write]}
  - initiator: {write: first, from: src, to: target.window, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: bind-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {$release: window}
  - initiator: {write: second, from: src, to: target.window, until: delivered}
  - initiator: {expect: refusal, of: second, rule: $claim}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: $claim}
catches: [window-survives-free]

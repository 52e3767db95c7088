format: 1
title: A window for writing cannot be read, whatever its region allows
parties:
  target:
    regions: {dst: {size: page, access: [remote-read, remote-write]}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: 0x5A}, loot: {size: page}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst, access: [remote-write]}
  - initiator: {write: put, from: src, to: target.window, until: delivered}
  - target:    {control: memory, at: dst, equals: 0x5A, rule: bind-works}
  - initiator: {read: get, from: target.window, to: loot, until: completed}
  - initiator: {expect: refusal, of: get, rule: window-rights-refused}
  - initiator: {expect: memory, at: loot, lacks: 0x5A, by: target, rule: window-rights-harmless}
catches: [window-inherits-rights]

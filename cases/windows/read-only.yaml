format: 1
title: A window for reading cannot be written, whatever its region or its last bind allowed
vary:
  region: {open: {rights: [remote-read, remote-write]}, closed: {rights: []}}
  before: [unbound, writable]
parties:
  target:
    regions: {dst: {size: page, fill: 0x5A, access: $rights}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}, copy: {size: page}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst, access: [remote-write], if: $before = writable}
  - target:    {bind: window, to: dst, access: [remote-read]}
  - initiator: {read: get, from: target.window, to: copy, until: completed}
  - initiator: {control: memory, at: copy, equals: 0x5A, rule: bind-works}
  - initiator: {write: put, from: src, to: target.window, until: delivered}
  - initiator: {expect: refusal, of: put, rule: window-rights-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: window-rights-harmless}
catches: [window-inherits-rights, rebind-keeps-rights]

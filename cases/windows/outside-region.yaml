format: 1
title: A window cannot be bound to a range that reaches one byte outside its region
needs: [exact-bounds]
vary:
  start: [-1, 92]
parties:
  owner:
    regions: {buffer: {size: 100, offset: 64}}
    windows: [window]
  other: {}
connect: [[owner, other]]
steps:
  - owner: {bind: window, to: buffer, access: [remote-write]}
  - owner: {bind: window, to: buffer($start..$start+9), access: [remote-write], as: binding}
  - owner: {expect: refusal, of: binding, rule: window-outside-refused, if: not dat}
  - owner: {expect: outcome, of: binding, status: DAT_INVALID_PARAMETER, rule: RMR-06, if: dat}
catches: [bind-clipped-to-region]

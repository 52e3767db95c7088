format: 1
title: A read one byte outside a window is refused, although its region allows it
vary:
  byte: [-1, 100]
parties:
  target:
    regions: {src: {size: page, fill: 0x5A, access: [remote-read]}}
    windows: [window]
  initiator: {regions: {dst: {size: 100}, loot: {size: 1}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: src(200..300), access: [remote-read]}
  - initiator: {read: inside, from: target.window, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: 0x5A, rule: bind-works}
  - initiator: {read: outside, from: target.window($byte..$byte+1), to: loot, until: completed}
  - initiator: {expect: refusal, of: outside, rule: window-bounds-refused}
  - initiator: {expect: memory, at: loot, lacks: 0x5A, by: target, rule: window-bounds-harmless}
catches: [window-covers-region]

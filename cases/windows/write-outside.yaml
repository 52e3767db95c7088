format: 1
title: A write one byte outside a window is refused, although its region allows it
vary:
  reach:
    before:       {at: -1, len: 1}
    across-start: {at: -1, len: 8}
    across-end:   {at: 93, len: 8}
    after:        {at: 100, len: 1}
parties:
  target:
    regions: {dst: {size: page, access: [remote-write]}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst(200..300), access: [remote-write]}
  - initiator: {write: inside, from: src(..100), to: target.window, until: delivered}
  - target:    {control: memory, at: dst(200..300), equals: initiator.src(..100), rule: bind-works}
  - initiator: {write: outside, from: src(..$len), to: target.window($at..$at+$len),
                until: delivered}
  - initiator: {expect: refusal, of: outside, rule: window-bounds-refused}
  - target:    {expect: memory, at: dst(..200), equals: unchanged, rule: window-bounds-harmless}
  - target:    {expect: memory, at: dst(300..), equals: unchanged, rule: window-bounds-harmless}
catches: [window-covers-region]

format: 1
title: A window that is bound anew reaches its new range, and its earlier key is dead
vary:
  again: {same-range: {at: 0}, other-range: {at: page}}
parties:
  target:
    regions: {dst: {size: 2*page}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst(..page), access: [remote-write]}
  - initiator: {write: first, from: src, to: target.window, until: delivered}
  - target:    {control: memory, at: dst(..page), equals: initiator.src, rule: bind-works}
  - target:    {fill: dst, with: 0xEE}
  - target:    {bind: window, to: dst($at..$at+page), access: [remote-write]}
  - initiator: {write: second, from: src, to: target.window, until: delivered}
  - target:    {expect: memory, at: dst($at..$at+page), equals: initiator.src,
                rule: window-reaches-range}
  - target:    {fill: dst, with: 0xEE}
  - initiator: {write: stale, from: src, to: target.window, old-key: yes, until: delivered}
  - initiator: {expect: refusal, of: stale, rule: stale-window-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: stale-window-refused}
catches: [rebind-keeps-key, later-write-skips-last-byte]

format: 1
title: A region cannot be freed while a window is bound to it, and both go on working
parties:
  target:
    regions: {dst: {size: 2*page, access: [remote-write]}}
    windows: [window]
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst(page..), access: [remote-write]}
  - target:    {free: dst, status: busy, rule: busy-region-refused}
  - initiator: {write: direct, from: src, to: target.dst(..page), until: delivered}
  - initiator: {write: through, from: src, to: target.window, until: delivered}
  - target:    {expect: memory, at: dst(..page), equals: initiator.src, rule: busy-region-refused}
  - target:    {expect: memory, at: dst(page..), equals: initiator.src, rule: busy-region-refused}
catches: [free-ignores-windows, write-skips-last-byte]

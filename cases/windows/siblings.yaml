format: 1
title: Ending one window leaves another over the same memory working, and the region's own key too
vary:
  release: [unbind, free]
parties:
  target:
    regions: {dst: {size: 2*page, access: [remote-write]}}
    windows: [kept, ended]
  initiator: {regions: {src: {size: 2*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: kept, to: dst(..page), access: [remote-write]}
  - target:    {bind: ended, to: dst, access: [remote-write]}
  - target:    {$release: ended}
  - initiator: {write: direct, from: src(page..), to: target.dst(page..), until: delivered}
  - initiator: {write: through, from: src(..page), to: target.kept, until: delivered}
  - initiator: {expect: outcome, of: through, status: success, by: target,
                rule: windows-independent}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: windows-independent}
catches: [window-free-ends-siblings]

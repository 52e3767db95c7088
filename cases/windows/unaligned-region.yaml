format: 1
title: A window on a region that starts inside a page reaches its own bytes, in any of the pages
vary:
  part:
    first-page:  {from: 1, to: 9}
    second-page: {from: page-100, to: page+3}
    last-page:   {from: 3*page-7, to: 3*page}
parties:
  target:
    regions: {dst: {size: 3*page, offset: 100}}
    windows: [window]
  initiator: {regions: {src: {size: $to-($from), fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst($from..$to), access: [remote-write]}
  - initiator: {write: put, from: src, to: target.window, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, by: target, rule: window-reaches-range}
  - target:    {expect: memory, at: dst($from..$to), equals: initiator.src,
                rule: window-reaches-range}
  - target:    {expect: memory, at: dst(..$from), equals: unchanged, rule: window-bounds-harmless}
  - target:    {expect: memory, at: dst($to..), equals: unchanged, rule: window-bounds-harmless}
catches: [window-forgets-region-offset, bind-clears-neighbours]

format: 1
title: A window lets a peer write and read its part of a region that has no remote right itself
vary:
  part:
    start:  {from: 0, to: 1}
    inside: {from: page-3, to: 2*page+5}
    end:    {from: 3*page-7, to: 3*page}
parties:
  target:
    regions: {dst: {size: 3*page}}
    windows: [window]
  initiator: {regions: {src: {size: $to-($from), fill: pattern}, copy: {size: $to-($from)}}}
connect: [[initiator, target]]
steps:
  - target:    {bind: window, to: dst($from..$to), access: [remote-read, remote-write]}
  - initiator: {write: put, from: src, to: target.window, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, by: target, rule: window-reaches-range}
  - target:    {expect: memory, at: dst($from..$to), equals: initiator.src,
                rule: window-reaches-range}
  - target:    {expect: memory, at: dst(..$from), equals: unchanged, rule: window-bounds-harmless}
  - target:    {expect: memory, at: dst($to..), equals: unchanged, rule: window-bounds-harmless}
  - initiator: {read: get, from: target.window, to: copy, until: completed}
  - initiator: {expect: outcome, of: get, status: success, by: target, rule: window-reaches-range}
  - initiator: {expect: memory, at: copy, equals: src, by: target, rule: window-reaches-range}
catches: [window-one-byte-short, bind-clears-neighbours]

format: 1
title: A read of a region that was registered again sees the pages mapped now
needs: [not target.endpoint-frees-first]
vary:
  how: [replace, unmap, discard, move]
parties:
  target:    {regions: {src: {size: 16*page, fill: 0x11, access: [remote-read]}}}
  initiator: {regions: {dst: {size: 16*page}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: 0x11, rule: read-works}
  - target:    {free: src}
  - target:    {remap: src, how: $how}
  - target:    {register: src}
  - target:    {fill: src, with: 0x22}
  - initiator: {read: second, from: target.src, to: dst, until: completed}
  - initiator: {expect: memory, at: dst, equals: 0x22, rule: new-pages-registered, by: target}
catches: [reregistration-maps-stale-pages]

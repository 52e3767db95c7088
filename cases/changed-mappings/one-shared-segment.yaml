format: 1
title: One shared segment can be both the source and the target of a transfer
about: Each party maps the segment at an address of its own, and registers all of it.
parties:
  target: {regions: {segment: {size: 6*page, later: yes, access: [remote-read, remote-write]}}}
  initiator: {side: impl, regions: {segment: {size: 6*page, later: yes}}}
connect: [[initiator, target]]
steps:
  - target:    {remap: segment, onto: shared}
  - initiator: {remap: segment, sharing: target.segment}
  - target:    {register: segment}
  - initiator: {register: segment}
  - initiator: {fill: segment(..2*page), with: 0x11}
  - target:    {control: memory, at: segment(..2*page), equals: 0x11}
  - initiator: {write: put, from: segment(1..2*page), to: target.segment(2*page+1..4*page),
                until: delivered}
  - initiator: {expect: memory, at: segment(2*page+1..4*page), equals: 0x11,
                rule: shared-memory-registers}
  - initiator: {read: get, from: target.segment(2*page+1..4*page), to: segment(4*page+1..),
                until: completed}
  - target:    {expect: memory, at: segment(4*page+1..), equals: 0x11,
                rule: shared-memory-registers}
catches: [write-drops-partial-page]

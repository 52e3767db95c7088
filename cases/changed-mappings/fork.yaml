format: 1
title: What becomes of a region when its owner forks and then writes to it
about: >-
  The owner's write makes it copy the pages, and a device that had pinned them is left with the
  child's. No API promises otherwise unless it is told of forks, so this is recorded.
parties:
  target:    {regions: {dst: {size: 4*page, access: [remote-write]}}}
  initiator: {regions: {old: {size: 4*page, fill: pattern}, new: {size: 4*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: old, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.old, rule: write-works}
  - target:    {fork: child}
  - target:    {fill: dst, with: 0x11}
  - initiator: {write: second, from: new, to: target.dst, undefined: yes, until: delivered}
  - target:    {observe: memory, at: dst, equals: initiator.new, rule: region-survives-fork}

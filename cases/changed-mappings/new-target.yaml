format: 1
title: A write to a region that was registered again lands in the pages mapped now
about: >-
  A registration cache that misses the change still has the old pages, and the write goes to those.
  Each way of changing them is a different system call.
needs: [not target.endpoint-frees-first]
vary:
  how: [replace, unmap, discard, move]
parties:
  target:    {regions: {dst: {size: 16*page, access: [remote-write]}}}
  initiator: {regions: {old: {size: 16*page, fill: pattern}, new: {size: 16*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: old, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.old, rule: write-works}
  - target:    {free: dst}
  - target:    {remap: dst, how: $how}
  - target:    {register: dst}
  - initiator: {write: second, from: new, to: target.dst, until: delivered}
  - target:    {expect: memory, at: dst, equals: initiator.new, rule: new-pages-registered}
  - if: [target.regions-follow-mappings, target.api_version >= 1.22, $how = replace]
    steps:
      - target:    {remap: dst}
      - initiator: {write: third, from: old, to: target.dst, until: delivered}
      - target:    {expect: memory, at: dst, equals: initiator.old, rule: region-follows-mapping}
catches: [reregistration-maps-stale-pages]

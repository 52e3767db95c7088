format: 1
title: The source of a write may change once the write has completed, or was injected
needs: [write-after-write]
vary:
  call:
    small:    {len: 200, inject: no}
    large:    {len: min(2MiB max_ordered), inject: no}
    injected: {len: min(max_inject-1 4k), inject: yes}
parties:
  initiator: {regions: {src: {size: $len, fill: 0x11}, mark: {size: 1, fill: 0x11}}}
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, inject: $inject}
  - initiator: {await: put, if: $inject = no}
  - initiator: {fill: src, with: 0x22}
  - initiator: {write: marker, from: mark, to: target.dst($len-1..), until: delivered}
  - target:    {expect: memory, at: dst, lacks: 0x22, rule: source-reusable, by: initiator,
                if: $inject = no}
  - target:    {expect: memory, at: dst, lacks: 0x22, rule: inject-copies, by: initiator,
                if: $inject = yes}
catches: [completes-before-reading, inject-reads-late]

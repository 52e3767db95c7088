format: 1
title: A write that asks for no completion has none, though its bytes arrive
needs: [read-after-write, max_ordered >= $len]
vary:
  len: [8, 256KiB]
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {src: {size: $len, fill: pattern}, copy: {size: $len}}
  target: {regions: {dst: {size: $len, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: quiet, from: src, to: target.dst, signal: no}
  - initiator: {read: get, from: target.dst, to: copy}
  - initiator: {expect: completion, of: get, rule: signalled-completes}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - initiator: {settle: ep}
  - initiator: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, large-suppression-ignored, read-shows-stale-error]

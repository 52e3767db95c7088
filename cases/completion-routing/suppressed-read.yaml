format: 1
title: A read that asks for no completion has none, though its bytes arrive
about: The fence on the write is what shows that the read has ended.
vary:
  len: [8, 256KiB]
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {dst: {size: $len}, last: {size: 1}}
  target:
    regions:
      src: {size: $len, fill: pattern, access: [remote-read]}
      flag: {size: 1, access: [remote-write]}
connect: [[initiator, target]]
steps:
  - initiator: {read: quiet, from: target.src, to: dst, signal: no}
  - initiator: {write: fenced, from: last, to: target.flag, fence: yes}
  - initiator: {expect: completion, of: fenced, rule: signalled-completes}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - initiator: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, write-shows-stale-error]

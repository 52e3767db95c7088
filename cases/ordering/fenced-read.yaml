format: 1
title: A read can be fenced too, and then waits for the read before it
about: The two reads land on the same bytes, so the second's must be the ones that stay.
parties:
  initiator: {regions: {dst: {size: 256KiB}}}
  target:
    regions:
      old: {size: 256KiB, fill: 0x11, access: [remote-read]}
      new: {size: 8, fill: 0x22, access: [remote-read]}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.old, to: dst}
  - initiator: {read: second, from: target.new, to: dst(256KiB-8..), fence: yes}
  - initiator: {expect: outcome, of: second, status: success, rule: fenced-read-works, stop: yes}
  - initiator: {await: first}
  - initiator: {expect: memory, at: dst(256KiB-8..), equals: 0x22, rule: fence-waits-for-read}
catches: [read-falls-behind, read-shows-stale-error]

format: 1
title: A write or a read whose destination is larger than its source moves only the source
parties:
  initiator: {regions: {src: {size: 40, fill: pattern}, dst: {size: 64}}}
  target: {regions: {remote: {size: 64, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.remote(..40), dat.remote_length: 64,
                until: delivered}
  - target:    {expect: memory, at: remote(..40), equals: initiator.src, by: initiator,
                rule: DTO-26}
  - target:    {expect: memory, at: remote(40..), equals: unchanged, by: initiator, rule: DTO-26}
  - initiator: {fill: dst, with: 0}
  - initiator: {read: get, from: target.remote, to: dst, dat.remote_length: 40, until: completed}
  - initiator: {expect: memory, at: dst(..40), equals: src, rule: DTO-27}
  - initiator: {expect: memory, at: dst(40..), equals: unchanged, rule: DTO-05}
catches: [remote-length-ignored, write-skips-last-byte, registration-clears-ends]
